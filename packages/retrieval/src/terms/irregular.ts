// English words whose forms a stemmer cannot relate, each after its base. Forms that are common
// words of their own, such as "left", "bit" and "ground", are not here.
const FAMILIES = `
  become became, begin began begun, bend bent, blow blew blown, break broke broken, bring brought,
  build built, buy bought, catch caught, choose chose chosen, come came, deal dealt, dig dug,
  draw drew drawn, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed,
  feel felt, fight fought, find found, fly flew flown, forbid forbade forbidden,
  forget forgot forgotten, freeze froze frozen, get got gotten, give gave given, go goes went gone,
  grow grew grown, hang hung, hear heard, hide hid hidden, hold held, keep kept, know knew known,
  lead led, learn learnt, lend lent, lose lost, make made, mean meant, meet met,
  override overrode overridden, overwrite overwrote overwritten, pay paid, rebuild rebuilt,
  rewrite rewrote rewritten, ride rode ridden, run ran, say said, see saw seen, seek sought,
  sell sold, send sent, shake shook shaken, shoot shot, show shown, sing sang sung, sit sat,
  sleep slept, speak spoke spoken, spend spent, stand stood, steal stole stolen, stick stuck,
  swim swam swum, take took taken, teach taught, tell told, think thought, throw threw thrown,
  understand understood, wake woke woken, wear wore worn, win won, write wrote written,
  analysis analyses, child children, criterion criteria, foot feet, half halves, index indices,
  knife knives, man men, matrix matrices, mouse mice, person people, shelf shelves, tooth teeth,
  vertex vertices, wife wives, woman women`;

let bases: Map<string, string> | undefined;

/** "buy" for "bought". Any other lower-case word is given back. */
export function baseForm(word: string): string {
  bases ??= new Map(
    FAMILIES.split(",").flatMap((family) => {
      const [base = "", ...forms] = family.trim().split(" ");
      return forms.map((form) => [form, base]);
    }),
  );
  return bases.get(word) ?? word;
}
