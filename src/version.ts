// The bundler replaces both values: the first from package.json, the second with a digest of the code.
export const version: string = '0.0.0'
export const buildId: string = 'source'
