import { describe, expect, it } from 'vitest';
import { decodeText } from '../../../src/engine/text/text';

// Texts this short are where a statistical guess at the encoding goes wrong.
const TEXTS = ['José', 'Zoë\n', 'Müller', 'O’Brien', 'Søren', 'Coach\nRenée\nBob\n', '{"name":"Peña"}'];

const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le');

describe('decodeText', () => {
  it.each<[string, (text: string) => Buffer]>([
    ['UTF-8', (text) => Buffer.from(text)],
    ['UTF-8 with a byte-order mark', (text) => Buffer.from(`\uFEFF${text}`)],
    ['UTF-16 with a byte-order mark', (text) => utf16(`\uFEFF${text}`)],
    ['big-endian UTF-16 with a byte-order mark', (text) => utf16(`\uFEFF${text}`).swap16()],
    ['Windows-1252', (text) => Buffer.from(text.replace('’', '\x92'), 'latin1')],
  ])('reads %s', (_, encode) => {
    expect(TEXTS.map((text) => decodeText(encode(text)))).toEqual(TEXTS);
  });

  it.each(['José', 'Coach\nO’Brien\n', '{"name":"Peña"}'])('reads %j in UTF-16 with no byte-order mark', (text) => {
    expect(decodeText(utf16(text))).toBe(text);
    expect(decodeText(utf16(text).swap16())).toBe(text);
  });

  it.each(['', 'A', 'Al', '\0A\0', '\0\0\0\0'])('leaves %j as it is', (text) => {
    expect(decodeText(Buffer.from(text))).toBe(text);
  });
});
