no-game-yet:
  en: "Who plays?"
  de: "Wer spielt?"
  american: {en: "Who picks?", de: "Wer nimmt den Blinden?"}
passed-out: {en: "Everyone passed", de: "Alle haben gepasst"}
choosing:
  en: "{who} {who:names|name} the game"
  de: "{who} {who:sagt|sagst} das Spiel an"
  american:
    en: "{who} picked"
    de: "{who} {who:hat|hast} den Blinden genommen"
plays:
  en: "{who} {who:plays|play} {game:a}"
  de: "{who} {who:spielt|spielst} {game:a,acc}"
calls:
  en: "Sauspiel: {who} {who:calls|call} {called}"
  de: "Sauspiel: {who} {who:ruft|rufst} {called:acc}"
  american:
    en: "{who} picked and called {called}"
    de: "{who} {who:ist|bist} Picker und {who:ruft|rufst} {called:acc}"
calls-under:
  en: "{who} picked and called {called}, under"
  de: "{who} {who:ist|bist} Picker und {who:ruft|rufst} {called:acc}, mit verdeckter Karte"
jack:
  en: "{who} picked; {JD} is the partner’s card"
  de: "{who} {who:ist|bist} Picker; Partner ist, wer {JD:acc} hat"
alone:
  en: "{who} picked and {who:plays|play} alone"
  de: "{who} {who:ist|bist} Picker und {who:spielt|spielst} allein"
ramsch: {en: "Ramsch: the most points lose", de: "Ramsch: Wer die meisten Augen hat, verliert"}
leaster: {en: "Leaster: the fewest points win", de: "Leaster: Wer die wenigsten Augen hat, gewinnt"}
pot: {en: "Pot: {pot}", de: "Stock: {pot}"}
doubler:
  en: "Bock: counts double"
  de: "Bock: zählt doppelt"
  american: {en: "Counts double", de: "Zählt doppelt"}
muss: {en: "Muss", de: "Muss-Spiel"}

declarer:
  en: "Declarer"
  de: "Spielmacher"
  american: {en: "Picker", de: "Picker"}
partner: {en: "Partner", de: "Partner"}
defender:
  en: "Defender"
  de: "Gegenspieler"
  american: {en: "Opponent", de: "Gegner"}
forehand: {en: "Goes first", de: "Vorhand"}
dealer: {en: "Dealer", de: "Geber"}
blitz: {en: "Blitz", de: "Blitz"}
doubled: {en: "Doubled", de: "Gelegt"}
points: {en: "{count} {count:point|points}", de: "{count} {count:Auge|Augen}"}
points-at-least: {en: "{count}+ points", de: "{count}+ Augen"}
tricks: {en: "{count} {count:trick|tricks}", de: "{count} {count:Stich|Stiche}"}

blind: {en: "Blind", de: "Blinder"}
offered:
  en: "Offered"
  de: "Angeboten"
offered-note:
  en: "offered"
  de: "Angebot"
returned:
  en: "Given back"
  de: "Zurückgegeben"
exchanged:
  en: "Exchanged"
  de: "Getauscht"
offerer:
  en: "one trump"
  de: "ein Trumpf"
takes:
  en: "{who} {who:plays|play} a Hochzeit with {partner}"
  de: "{who} {who:spielt|spielst} eine Hochzeit mit {partner:dat}"
bury: {en: "Buried", de: "Gedrückt"}
new: {en: "new", de: "neu"}
under-note: {en: "under", de: "verdeckt"}
last-trick: {en: "Last trick: {who}", de: "Letzter Stich: {who}"}
numbered-trick:
  en: "Trick {number} · {leader} led, {who} took {points} {points:point|points}"
  de: "Stich {number} · {leader} {leader:spielt|spielst} aus, {who} {who:bekommt|bekommst} {points} {points:Auge|Augen}"
