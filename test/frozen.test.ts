import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

// As `sha256sum` prints them. A release adds lines, and none is ever changed or taken out.
const FROZEN = `
0a57ea63c77e576d9106191f6a4938daae3cee67fa4bef65ffce2e1718368ef5  packages/memory-postgres/fixtures/format-1.sql
0f77a56f4a990ffb7354529033096633a6500dc37de29a30c906a483e289c18c  packages/memory/fixtures/format-1.db
fc06dc3cb17fafac11c10de093275f38883abe121570a89d2a8b44202a17149c  packages/memory/fixtures/format-1.jsonl
0cf3a73d7af99b92787403a2f9c408e8fa1e2d1da4d9e3c09d0780c84d1f80ee  test/released/cli.test.ts
f8c7db5bbadfca873c86974b7c29a17e1fadc201af749969ad1f98e4bc3ac833  test/released/fixtures/commands.json
e1be321f8b77faed874d95794c0175bbb73a3be61e27e81b58fedfdf6a3777f6  test/released/fixtures/conversations/run-6b4179cc.jsonl
051879180fff5dd2c58f6f3be7e3b752b8d56a5951566d8af6c22381474143e1  test/released/fixtures/defaults.json
3df11151b2f973c1009df9e8d60a6635429204815cbf7ea683a45fc118a0fe72  test/released/fixtures/every-setting.json
f1f62c01d1267ba555d2f8be4e4a3e893b33c04cf05e771479e04e2f26f83b8d  test/released/fixtures/every-setting.toml
5fc62a1c165a29a26f99e89f76a7c6096d960bf435f5137404041b498d127469  test/released/fixtures/exports.json
5ec1f7e700f37c3d0b2981d04855fc34b94aaa15457b05ca571817442d228f81  test/released/fixtures/journal-interrupted/added
4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865  test/released/fixtures/journal-interrupted/format
e6246a5f55a7f1933fdd6a33ebde2e8df431b3826868b789598acb8958ed2609  test/released/fixtures/journal-interrupted/log/2026-12-26T10.jsonl
4a817ab691a5a179b5becbaa44b5f7046ab58a8d6e2daba2737392c767591d80  test/released/fixtures/journal-interrupted/objects/4a/817ab691a5a179b5becbaa44b5f7046ab58a8d6e2daba2737392c767591d80
77981ea7ac834d42c8597b6879cf9e934679a54e817b2cd2ef461160026d7714  test/released/fixtures/journal-interrupted/objects/77/981ea7ac834d42c8597b6879cf9e934679a54e817b2cd2ef461160026d7714
ab1a29c10ccb9ceec5a9e4453f1aaf261b81869eaadbf3426e378a99347b08af  test/released/fixtures/journal-interrupted/objects/ab/1a29c10ccb9ceec5a9e4453f1aaf261b81869eaadbf3426e378a99347b08af
c8518d7e574626e44644fb5dd1348aec70ed95b22336992a981336f5a0c69be3  test/released/fixtures/journal-interrupted/objects/c8/518d7e574626e44644fb5dd1348aec70ed95b22336992a981336f5a0c69be3
fe5b27539ab1591c7dc4919e6d316799363c7e4b17c2c3fb1137a91d3271e445  test/released/fixtures/journal-interrupted/pending.json
96afd08f8ee7b003cd7f6e3c26305b479597e094829c35e36debcdc78735a65a  test/released/fixtures/journal.log.jsonl
dfa3476846ce31adf8b1496b34595fb3f5ca2adf22b6df8ca2264c718b985cd9  test/released/fixtures/journal/added
4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865  test/released/fixtures/journal/format
fff319ee86580b64cb616c6ba76121e4de6e7078c524b59b82bff5ea470bc28b  test/released/fixtures/journal/log/2026-12-26T10.jsonl
4b9f2c32577beb1ebc8ab2a1e226faaa9176a81cd4eedbaa22f8a0db919972b5  test/released/fixtures/journal/objects/4b/9f2c32577beb1ebc8ab2a1e226faaa9176a81cd4eedbaa22f8a0db919972b5
5c8dfefadb1a32f52ffd9de670453f647f226bf1b25ed81b02e8452a7b3ddbf5  test/released/fixtures/journal/objects/5c/8dfefadb1a32f52ffd9de670453f647f226bf1b25ed81b02e8452a7b3ddbf5
65110ea3b8b62b0c09742c368bf1527f0978b06dff7a1371ef7b4c98e244d91a  test/released/fixtures/journal/objects/65/110ea3b8b62b0c09742c368bf1527f0978b06dff7a1371ef7b4c98e244d91a
8e609bb71c20b858c77f0e9f90bb1319db8477b13f9f965f1a1e18524bf50881  test/released/fixtures/journal/objects/8e/609bb71c20b858c77f0e9f90bb1319db8477b13f9f965f1a1e18524bf50881
ab08508fdf5ca4da5c4995987bc41c56c048aaa5eeb046417ae4049b7d40286e  test/released/fixtures/journal/objects/ab/08508fdf5ca4da5c4995987bc41c56c048aaa5eeb046417ae4049b7d40286e
c3f9c8c283a2b1f2f1896f27a01cbe3cddc0c9d93f752e4639035a0f5b36f6e8  test/released/fixtures/journal/objects/c3/f9c8c283a2b1f2f1896f27a01cbe3cddc0c9d93f752e4639035a0f5b36f6e8
9f562c627e844a4a306fe32722e99cad72e096f1cb8f52c7fad915dbc20aa9c0  test/released/fixtures/journal/snapshot.json
5936687c3cd089facbd1018cca29740e951e8034eaf1ede2f8daa0f4bbcdcc21  test/released/fixtures/tools.json
fcc618c745f115146cd9db992f87d8f8bce1dcfcfaeff99c7a3c3026bb8ecf0b  test/released/fixtures/trust.json
f8f5350ab095c2cb59010d0f3e65aa418c603907aff69a3c8e3dcf9f624d13cc  test/released/harness.ts
181bdad18323434c25dbd1281064547177ff7c806f9b1bd00d26c26668629d0f  test/released/library.test.ts
cc9e0b7b985d5b739e3ac52c69272b992c2cf7db208022a503a66ef9d02ea7ed  test/released/postgres.test.ts
055de2a69534ed1787e5e062430a1a46058c4e5fc90cd5aba08d818ea9deb403  test/released/programs/confinement.mjs
ea33578031d8975486d687c1e7b58a4930b8da1569a827016315ee887784735e  test/released/programs/exports.mjs
5e9b5f09ef1b30d588d3ca9ab650f479268eba1d1695ef4f803b5c57fe0cccb8  test/released/programs/like.mjs
fbbeefb2ad8e1618d15de0e07ce84381e1d316aa9a8dc3566479b31974f6d0e3  test/released/programs/mcp-server.mjs
d89847d2faf1fae98d09cd323565965a6251aa9e04b249eaeba7b47efc504048  test/released/programs/memory.mjs
332276370e7a23b58ffb58f86162fe45cf443dd036dba3abc5c4f73ec9fd632c  test/released/programs/own-tool.mjs
8b52dd6c44141f40207d3bb2900cbc92a8ec48af5b5cc3b1c464b0a0e61d3010  test/released/programs/plugin.mjs
7f769cbc13ef02c5a10dc648a996e9edfc1e60826934b5e9b907adf8bafe508a  test/released/programs/registry.mjs
66b48de85dfa464dfa36bec0ecc67bcc3f14d6bb6785745ba730c8ef42b2249a  test/released/programs/runtime.mjs
b648dd6f1b080713ac4e291d7b882a02277056e24b81cc0c4af1877946ce9cca  test/released/programs/settings.mjs
8e5d732280abc833e44f4822a6dd18c68e9c947324b22006ef9fa5ac99cbf529  test/released/programs/typed.mts
ed073e939d9cdaa379f52256155d09200b95374d4ec8f9693dcda69fa8949ef8  test/released/servers.test.ts
987f091d74e067258d955bd431a5b086d78a069650eefb47f580836cb310a151  test/released/stored.test.ts
`;

const root = fileURLToPath(new URL("..", import.meta.url));
const hashOf = (path) =>
  createHash("sha256")
    .update(readFileSync(root + path))
    .digest("hex");

test("no frozen file has been edited or removed, and each released one is frozen", () => {
  const frozen = Object.fromEntries(FROZEN.match(/.+/g).map((it) => it.split("  ").reverse()));
  const released = readdirSync(`${root}test/released`, { recursive: true })
    .map((name) => `test/released/${name}`)
    .filter((path) => statSync(root + path).isFile() && path !== "test/released/README.md");
  const paths = [...Object.keys(frozen), ...released];
  expect(Object.fromEntries(paths.map((path) => [path, hashOf(path)]))).toEqual(frozen);
});
