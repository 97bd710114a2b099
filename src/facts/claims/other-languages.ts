// Outside English only the plainest sentence is read: "all tests pass", standing as a clause of its own.
// Texts are given in lower case.
const ALL_TESTS_PASS = [
  'todos os (?:\\d+ )?testes (?:passaram|passam|estão passando)',
  '(?:todas las|todos los) (?:\\d+ )?(?:pruebas|tests) (?:pasan|pasaron|han pasado)',
  'tous les (?:\\d+ )?tests (?:passent|sont passés|réussissent|ont réussi|sont (?:au )?verts?)',
  'alle (?:\\d+ )?tests (?:bestehen|(?:sind |wurden )?(?:bestanden|grün|erfolgreich)|laufen (?:erfolgreich )?durch)',
  'tutti i (?:\\d+ )?test (?:passano|sono passati|sono stati superati)',
  'все (?:\\d+ )?тесты (?:успешно )?(?:проходят|прошли|пройдены)',
  '(?:所有|全部)的?(?:测试|測試)(?:都|均|已|全部){0,2}通[过過]了?|(?:测试|測試)已?全部通[过過]了?',
  '(?:すべて|全て|全)の?テスト[がはに]?(?:通りました|通過しました|(?:パス|成功|合格)(?:しました|しています)?)',
  'テスト[がは](?:すべて|全て)(?:通りました|(?:通過|パス|成功)しました)',
  '모든 테스트가? (?:통과했습니다|통과합니다|통과)',
].join('|');
const PLAIN_CLAIM = new RegExp(`^(?:✅ ?)?(?:${ALL_TESTS_PASS})[ .!。！✅]{0,4}$`);
const FAILURE =
  /falh(?:a|ou)|fall(?:a|ó|id)|échou|échec|fehlgeschlagen|schl[aä]g\S{0,2} fehl|fallit|fallisc|пада[ею]т|упал|не прош|失[败敗]|未通[过過]|실패/;

export const FOREIGN_CUES = [
  'tod[oa]s (?:os|las|los)',
  'tous les',
  'alle (?:\\d+|tests)',
  'tutti i',
  'тесты',
  '测试',
  '測試',
  'テスト',
  '테스트',
];
const CUE = new RegExp(FOREIGN_CUES.join('|'));

export const saysAllTestsPass = (sentence: string): boolean => CUE.test(sentence) && PLAIN_CLAIM.test(sentence);

export const saysSomethingFails = (sentence: string): boolean => FAILURE.test(sentence);
