import type {Runner} from '../runner.js'

const definition =
  /\btasks\.(?:register|create)\b[^("'\n]{0,80}\(?["']([\w-]+)|^ *task[ (]["']?([\w-]+)|\bval (\w+) by tasks\./gm

/** https://docs.gradle.org/current/userguide/command_line_interface.html. Plugins add most tasks, so only proof counts. */
export const gradle: Runner = {
  aliases: ['./gradlew', 'gradlew', 'gradlew.bat', '.\\gradlew', '.\\gradlew.bat'],
  format: {
    task: {en: 'task or project', fr: 'aucune tâche ni aucun projet'},
    file: {en: 'Gradle script', fr: 'script Gradle'},
    entries: ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'],
    files: /\.gradle(?:\.kts)?$|(?:^|\/)(?:buildSrc|build-logic)\/.*\.(?:kt|java|groovy)$/,
    read(text, path) {
      const tasks = Array.from(text.matchAll(definition), (found) => found.slice(1).join(''))
      const projects = /settings\.gradle/.test(path) ? [...text.matchAll(/["']:?(\w[\w:-]*)["']/g)] : []
      return {names: [...tasks, ...projects.map(([, name]) => `:${name}`)], open: true}
    }
  },
  options: {value: '--tests -x --exclude-task -p --project-dir --args --configuration --dependency --console'},
  // `:app:lint` names a project and a task.
  callsIn: (operands) =>
    operands.flatMap(({text, offset}) => {
      const start = text.lastIndexOf(':') + 1
      const project = text.startsWith(':') && start > 1 ? [{text: text.slice(0, start - 1), offset}] : []
      return [...project, {text: text.slice(start), offset: offset + start}]
    }),
  certaintyOf: () => 'doubtful',
  onlyWarns: true
}
