// Writes NAME.br beside each file of the built page, for the server to send as it is.

import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";

const [folder, mode] = process.argv.slice(2);
const params = { [constants.BROTLI_PARAM_QUALITY]: mode === "--quick" ? 4 : constants.BROTLI_MAX_QUALITY };

const entries = await readdir(folder, { recursive: true, withFileTypes: true });
const files = entries.filter((entry) => entry.isFile() && !entry.name.endsWith(".br"));
await Promise.all(
  files.map(async (file) => {
    const path = join(file.parentPath, file.name);
    await writeFile(`${path}.br`, await promisify(brotliCompress)(await readFile(path), { params }));
  }),
);
