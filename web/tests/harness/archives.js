// The smallest ZIP and XLSX files that are still sound.

import { crc32, deflateRawSync } from "node:zlib";

/** `files` gives each name its text. */
export function zip(files) {
  const numbers = (bytes, ...values) =>
    values.flatMap((it) => Array.from({ length: bytes }, (_, at) => it >>> (8 * at)));
  const [body, index] = [[], []];
  for (const [name, text] of Object.entries(files)) {
    const [plain, packed, title] = [Buffer.from(text), deflateRawSync(text), Buffer.from(name)];
    // Version, flags, method, time and date; then the checksum and the lengths.
    const facts = [
      ...numbers(2, 20, 0, 8, 0, 33),
      ...numbers(4, crc32(plain), packed.length, plain.length, title.length),
    ];
    index.push(
      ...numbers(4, 0x02014b50),
      20,
      0,
      ...facts,
      ...numbers(2, 0, 0, 0),
      ...numbers(4, 0, body.length),
      ...title,
    );
    body.push(...numbers(4, 0x04034b50), ...facts, ...title, ...packed);
  }
  const count = Object.keys(files).length;
  const end = [
    ...numbers(4, 0x06054b50, 0),
    ...numbers(2, count, count),
    ...numbers(4, index.length, body.length),
    0,
    0,
  ];
  return Buffer.from([...body, ...index, ...end]);
}

/** One sheet of text cells. */
export function workbook(rows) {
  const office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const link = (type, target) =>
    `<Relationships><Relationship Id="rId1" Type="${office}/${type}" Target="${target}"/></Relationships>`;
  const cell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const data = rows.map((row) => `<row>${row.map(cell).join("")}</row>`).join("");
  return zip({
    "[Content_Types].xml": "<Types/>",
    "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
    "xl/workbook.xml": `<workbook xmlns:r="${office}"><sheets><sheet name="A" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${data}</sheetData></worksheet>`,
  });
}
