import fc from 'fast-check'
import {expect, test} from 'vitest'
import {readBlock} from '../../src/convention/block.js'
import {findDate} from '../../src/convention/dates.js'
import {readFacts} from '../../src/facts/read.js'
import {parseJsonInput, validateInput} from '../../src/handover/input.js'
import {runners} from '../../src/claims/command/runners/index.js'
import {decode, encode} from '../../src/support/encoding.js'
import {UserError} from '../../src/support/errors.js'
import {TextFile} from '../../src/write/text-file.js'
import {markdownGroups, fragments} from '../support/fragments.js'

const seeded = {seed: 20260302, numRuns: 400}
const soup = fc
  .array(fc.oneof(fc.constantFrom(...fragments), fc.constant('\n'), fc.string({unit: 'grapheme', maxLength: 4})), {
    maxLength: 60
  })
  .map((parts) => parts.join(''))

test('no document crashes a reader, and every position lies inside it', () =>
  fc.assert(
    fc.asyncProperty(soup, async (text) => {
      const facts = await readFacts(Buffer.from(text), markdownGroups)
      const lineCount = text.split(/\r\n?|\n/).length
      for (const [, line] of JSON.stringify([facts, readBlock(text)]).matchAll(/"line":(-?\w+)/g))
        expect(Number(line)).toSatisfy((n) => n >= 1 && n <= lineCount)
      for (const {format} of Object.values(runners)) expect(format.read(text, '').names).toBeInstanceOf(Array)
    }),
    seeded
  ))

test('a date that is found is a real day, and every real day is found', () => {
  fc.assert(
    fc.property(soup, (text) =>
      [findDate(text)?.iso ?? '2026-01-01'].every((iso) => new Date(iso).toISOString().startsWith(iso))
    ),
    seeded
  )
  const day = fc.date({min: new Date('1990-01-01'), max: new Date('2090-01-01'), noInvalidDate: true})
  const spellings = (date) =>
    ['en-US', 'en-GB', 'fr-FR'].map((locale) => date.toLocaleDateString(locale, {dateStyle: 'long', timeZone: 'UTC'}))
  fc.assert(
    fc.property(day, (date) =>
      spellings(date).every((text) => findDate(`on ${text}.`)?.iso === date.toISOString().slice(0, 10))
    ),
    seeded
  )
})

test("a close's input is accepted, or refused in plain words", () =>
  fc.assert(
    fc.asyncProperty(
      fc.oneof(
        soup,
        fc.json(),
        fc.jsonValue().map((value) => JSON.stringify({id: 'a', levels: [{root: '.', entry: value}]}))
      ),
      async (text) => {
        const outcome = await (async () => validateInput(parseJsonInput(text, 'x'), 'x'))().catch((error) => error)
        expect(outcome instanceof UserError || Array.isArray(outcome.levels)).toBe(true)
      }
    ),
    seeded
  ))

test('any file is written back byte for byte, or refused by name', () =>
  fc.assert(
    fc.property(
      fc.oneof(
        fc.uint8Array().map((bytes) => Buffer.from(bytes)),
        soup.map((text) => encode(text, {encoding: 'utf-16be', bom: true}))
      ),
      (bytes) => {
        try {
          return TextFile.from(bytes, 'a.md').bytes.equals(bytes)
        } catch (error) {
          // Only what is no text, or mixes two encodings, may be refused.
          const text = decode(bytes)?.text
          return error.message.includes('`a.md`') && (text === undefined || text.includes('\uFFFD'))
        }
      }
    ),
    seeded
  ))
