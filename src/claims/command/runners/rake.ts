import type {Runner} from '../runner.js'

/** https://ruby.github.io/rake/. A Rakefile is a program and gems add tasks, so only proof counts. */
export const rake: Runner = {
  aliases: ['bin/rake', './bin/rake'],
  format: {
    task: {en: 'task', fr: 'aucune tâche'},
    file: {en: 'Rakefile', fr: 'Rakefile'},
    entries: ['Rakefile'],
    files: /(?:^|\/)[Rr]akefile(?:\.rb)?$|\.rake$/,
    read(text) {
      const names: string[] = []
      let namespaces: {indent: number; name: string}[] = []
      for (const [, spaces = '', keyword, name = ''] of text.matchAll(
        /^( *)(namespace|task)[ (]+[:'"]?(\w+(?:[:-]\w+)*)/gm
      )) {
        namespaces = namespaces.filter(({indent}) => indent < spaces.length)
        if (keyword === 'namespace') namespaces.push({indent: spaces.length, name})
        else names.push([...namespaces.map((outer) => outer.name), name].join(':'))
      }
      return {names, open: true}
    }
  },
  options: {skip: '-T --tasks -D --describe -f --rakefile -g --system'},
  callsIn: (operands) => operands.map((word) => ({...word, text: word.text.replace(/\[.*/, '')})),
  certaintyOf: () => 'doubtful',
  onlyWarns: true
}
