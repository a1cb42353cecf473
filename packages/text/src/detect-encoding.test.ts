import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { encode } from "#support/encodings";
import { decodeText } from "./decode-text.js";

const PHRASES = {
  "windows-1252": [
    "niño",
    "ñ",
    "café",
    "à la carte",
    "Größe",
    "coração",
    "don’t",
    "it’s “fine”",
    "© 2020",
    "5 €",
    "20°C",
    "¿Qué pasó?",
    "ÉCOLE",
    "été",
    "« oui »",
    "Ærø",
    "naïve — really…",
    "AÇÃO",
    "µs",
    "Š",
    "½",
    "wait——what",
    "••••••",
  ],
  shift_jis: [
    "こんにちは",
    "日本語",
    "表",
    "ソース",
    "東京都",
    "設定を読む",
    "テスト。",
    "名前",
    "ﾃｽﾄ です",
    "値",
    "追加",
    "変数の初期化",
    "終了",
    "ﾃｽﾄ,ﾔﾏﾀﾞ ﾀﾛｳ,100",
  ],
  gbk: [
    "你好",
    "中文",
    "你好，世界",
    "数据库每天晚上备份",
    "测试",
    "初始化变量。",
    "用户名",
    "北京",
    "配置文件",
    "错误",
    "获取 用户 信息",
    "的",
    "%d年%d月%d日",
  ],
  "euc-jp": ["こんにちは", "設定ファイルを読み込む"],
  "euc-kr": ["설정 파일을 읽습니다"],
  big5: ["這是一個中文測試檔案"],
  "windows-1251": ["Привет, мир", "читаем файл настроек"],
};
const cases = Object.entries(PHRASES).flatMap(([name, all]) => all.map((text) => [name, text]));

test.each(cases)("%s is known from %s, alone or in code", async (name, phrase) => {
  for (const text of [phrase, `n = 1; // ${phrase}\r\nprint("${phrase}");\r\n`]) {
    expect(await decodeText(encode(name, text))).toBe(text);
  }
});

test("UTF-8 with a stray byte, or cut short, stays UTF-8", async () => {
  const stray = Buffer.concat([Buffer.from("é and 語\n"), Buffer.from("ni\xf1o", "latin1")]);
  expect(await decodeText(stray)).toBe("é and 語\nni\uFFFDo");
  expect(await decodeText(Buffer.from("日本 語 😀").subarray(0, -1))).toBe("日本 語 \uFFFD");
});

test("a mark beats a label, and a label beats a guess", async () => {
  expect(await decodeText(encode("utf-8 marked", "é"), "latin1")).toBe("é");
  expect(await decodeText(Buffer.from([0xf1, 0x80]), "ISO-8859-1")).toBe("ñ€");
  expect(await decodeText(Buffer.from([0xf1]), "koi8-r")).toBe("Я");
  expect(await decodeText(Buffer.from("é"), "no-such")).toBe("é");
});

test.each([
  ["colours", "\x1b[31mred\x1b[0m\f\n"],
  ["parted fields", "id\x1fname\x1e1\x1fAda\x1e"],
  ["one NUL in much code", `${"let a = 1;\n".repeat(50)}"\0"`],
])("text with %s is text", async (_, text) => {
  expect(await decodeText(Buffer.from(text))).toBe(text);
});

test("random bytes, NULs and UTF-32 are not text", async () => {
  const random = Array.from({ length: 300 }, (_, seed) =>
    createHash("shake256", { outputLength: 256 }).update(String(seed)).digest(),
  );
  const others = [
    Buffer.alloc(64),
    Buffer.from("a\0b"),
    Buffer.from("\xff\xfe\0\0a\0\0\0", "latin1"),
  ];
  for (const bytes of [...random, ...others]) expect(await decodeText(bytes)).toBeUndefined();
});
