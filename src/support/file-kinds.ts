import {wordSet} from './collections.js'
import {extensionOf, nameOf} from './paths.js'

const binary = wordSet(
  'png jpg jpeg gif webp avif heic bmp ico icns tif tiff svg psd ai eps sketch fig pdf doc docx xls xlsx ppt pptx odt ods odp ' +
    'woff woff2 ttf otf eot mp3 mp4 m4a mov avi mkv webm wav ogg flac zip gz tgz bz2 xz zst 7z rar tar jar war whl ' +
    'wasm exe dll so dylib a o class pyc bin dat db sqlite sqlite3 parquet onnx pt pb npy npz h5 hdf5 p12 pfx glb blend'
)

const source = wordSet(
  'ts tsx mts cts js jsx mjs cjs vue svelte astro py pyi rb go rs java kt kts scala swift m mm c h cc cpp hpp cxx cs fs vb ' +
    'php ex exs erl hs ml clj lua dart r jl pl sh bash zsh ps1 sql tf zig nim sol proto razor groovy'
)

const otherText = wordSet(
  'md mdx mdc markdown txt rst adoc json jsonc json5 jsonl yaml yml toml ini cfg conf env xml html htm css scss sass less csv tsv ' +
    'lock mod sum gradle properties csproj sln slnx props targets prisma graphql gql ipynb mk cmake bat cmd tmpl tpl j2 hbs ejs ' +
    'plist nix bicep hcl po pot snap patch example template service'
)

const bareNames =
  /^(?:Makefile|GNUmakefile|[Jj]ustfile|Dockerfile|Containerfile|Procfile|Gemfile|Rakefile|Jenkinsfile|Vagrantfile|Caddyfile|CODEOWNERS|LICEN[CS]E|NOTICE|COPYING)$/

const manifest =
  /^(?:package(?:-lock)?\.json|npm-shrinkwrap\.json|pnpm-(?:lock|workspace)\.yaml|.*\.lockb?|go\.(?:mod|sum|work)|Cargo\.toml|pyproject\.toml|setup\.cfg|requirements.*\.txt|Pipfile|Gemfile|.*\.gemspec|composer\.json|pom\.xml|.*\.gradle(?:\.kts)?|gradle\.properties|.*\.versions\.toml|.*\.[cf]sproj|Directory\..*\.props|packages\.lock\.json|pubspec\.yaml|mix\.exs|Package\.(?:swift|resolved)|deno\.jsonc?|Chart\.yaml|VERSION|version\.txt|LICEN[CS]E.*)$/

/** Images, fonts, archives and the like, which are only ever link targets. */
export const isBinaryAsset = (path: string): boolean => binary.has(extensionOf(path))

export const isSourceFile = (path: string): boolean => source.has(extensionOf(path))

export const isManifest = (path: string): boolean => manifest.test(nameOf(path))

const toolSettings =
  /^\.[\w-]+\/(?:(?:settings(?:\.local)?|mcp|hooks|tasks|launch|extensions|devcontainer|config)\.\w+|(?:copilot-instructions|CLAUDE)\.md)$/

/** A name that says what kind of file it is, and nothing about whose. */
export function isInMostProjects(name: string): boolean {
  if (name.includes('/')) return toolSettings.test(name)
  const usual =
    /^(?:\..*|(?:README|CHANGELOG|CONTRIBUTING|SECURITY|AGENTS|CLAUDE|GEMINI|SKILL)\.md|.*config\.\w+|(?:docker-)?compose\.ya?ml|(?:main|index|app|setup|conftest|settings)\.\w+)$/
  return isManifest(name) || bareNames.test(name) || usual.test(name)
}

/** Tells `main.go` and `Makefile` from `fs.Copy` and `example.com`. */
export function isFileName(path: string): boolean {
  const extension = extensionOf(path)
  const known = source.has(extension) || otherText.has(extension) || binary.has(extension)
  return (known && (path.endsWith(extension) || extension === 'r')) || bareNames.test(nameOf(path))
}
