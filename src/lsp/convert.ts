import {type Diagnostic, DiagnosticSeverity, type Position, Range, type TextEdit} from 'vscode-languageserver'
import type {TextDocument} from 'vscode-languageserver-textdocument'
import type {Edit, Finding} from '../model.js'
import {visible} from '../report/plain.js'
import {ruleUrl} from '../rules/url.js'

const severities = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  notice: DiagnosticSeverity.Information
}

/** Both sides count UTF-16 units, but a finding counts from 1 and leaves out a byte-order mark. */
function positionOf(document: TextDocument | undefined, line: number, column: number): Position {
  const mark = line === 1 && document?.getText().startsWith('\uFEFF') ? 1 : 0
  return {line: line - 1, character: column - 1 + mark}
}

/** A finding about a whole file is shown on its first line. */
function rangeOf(document: TextDocument, {line, column = 1, endLine = line, endColumn = column}: Finding): Range {
  return line && endLine
    ? Range.create(positionOf(document, line, column), positionOf(document, endLine, endColumn))
    : Range.create(0, 0, 0, document.getText(Range.create(0, 0, 1, 0)).trimEnd().length)
}

export function diagnosticOf(document: TextDocument, finding: Finding): Diagnostic {
  return {
    range: rangeOf(document, finding),
    severity: severities[finding.severity],
    source: 'cloture',
    code: finding.rule,
    codeDescription: {href: ruleUrl(finding.rule)},
    message: visible(finding.message)
  }
}

/** `document` is the file that the edit is for, when it is open. */
export function textEditOf(document: TextDocument | undefined, {line, column, remove, insert}: Edit): TextEdit {
  const lineEnd = /\r\n|\r|\n/.exec(document?.getText() ?? '')?.[0] ?? '\n'
  return {
    range: Range.create(positionOf(document, line, column), positionOf(document, line, column + remove.length)),
    newText: insert.replaceAll('\n', lineEnd)
  }
}
