// Words that make a question of a query and say nothing of its subject. Only queries leave them
// out, so this list can change without touching any index.
const WORDS = `
  a about after again all also am an and any anything are as at be because been before being both
  but by can could did do does doing during each for from had has have having he her here hers
  herself him himself his how i if in into is it its itself just many me might more most much must
  my myself no nor not of on or other our ours please shall she should so some something such than
  that the their theirs them themselves then there these they this those through to too us very was
  we were what when where whether which while who whom whose why will with would you your yours
  的 了 是 在 吗 呢 吧 啊 和 有 我 你 他 她 它 这 那 哪 谁 么 嗎 這 誰 我们 我們 我的 你的 什么 什麼 怎么 怎麼
  时候 時候 什么时候 什麼時候 哪里 哪裡 哪个 如何 为什么 多少
  は が の を に へ と で も か て た な し 何 です ます いつ どこ どの どう なぜ これ それ する`;

let words: Set<string> | undefined;

/** Takes a folded word. */
export function isStopWord(word: string): boolean {
  words ??= new Set(WORDS.trim().split(/\s+/));
  return words.has(word);
}
