import {bun} from './bun.js'
import {gradle} from './gradle.js'
import {just} from './just.js'
import {make} from './make.js'
import {mise} from './mise.js'
import {npm} from './npm.js'
import {pnpm} from './pnpm.js'
import {rake} from './rake.js'
import {task} from './task.js'
import {turbo} from './turbo.js'
import {yarn} from './yarn.js'

export const runners = {npm, pnpm, yarn, bun, make, just, mise, task, turbo, rake, gradle}

export type RunnerName = keyof typeof runners
