version: 1
id: leasters-and-doublers
track: sheepshead
title: {en: "Leasters and doublers", de: "Leaster und Doubler"}
summary: {en: "Nobody picks: play for the fewest points, or raise the stakes.", de: "Keiner nimmt auf: Es geht um die wenigsten Augen, oder der Einsatz steigt."}
cover: 7C 8H 9S
rules: sheepshead
teaches: [all_pass, leaster_needs_trick]
cells:
  - id: leaster
    title: {en: "Everyone for himself", de: "Jeder für sich"}
    say:
      en: "If all five pass, you play a [leaster](term:leaster). Trumps and following suit stay the same, but there are no sides, and the **fewest** points win."
      de: "Passen alle fünf, wird ein [Leaster](term:leaster) gespielt. Trümpfe und Zugeben bleiben gleich, aber es gibt keine Parteien, und es gewinnt, wer die **wenigsten** Augen hat."
    ask: leaster-winner
    contract: leaster
    hands: [QH AC 10S AH 9H 8H, QS JC 7D 10C KH 7H, QC QD 9C 7C KS 8S, JH JD AD 10D 8C 10H, JS KD KC AS 9S 7S]
    blind: 8D 9D
    play: 9H KH QC 10H AS  7C 8C KC AC 10C  QH QS QD AD KD  7H KS JH JS AH  7S 10S 7D 8S JD  10D 9S 8H JC 9C
    seat: 3
  - id: blind
    title: {en: "The sting in the last trick", de: "Der letzte Stich hat es in sich"}
    say: {en: "Nobody picked the blind, so it goes to whoever takes the last trick.", de: "Den Blinden hat niemand aufgenommen. Er geht an den, der den letzten Stich macht."}
    ask: leaster-winner
    contract: leaster
    hands: [QS 10D AC KC 7S 7H, AD 9C 7C AS AH 9H, JS KD 7D 8C 8S 10H, QD JH JD 8D 10S 9S, QH JC 9D KS KH 8H]
    blind: 10C QC
    play: 7S AS 8S 10S KS  7C 8C QD QH AC  9D QS AD KD JD  7H 9H 10H JH KH  8D JC 10D AH 7D  8H KC 9C JS 9S
    seat: 2
    traps: blind-stays-out
    then: {en: "So stay clear of the last trick if you can.", de: "Geh dem letzten Stich also möglichst aus dem Weg."}
  - id: needs-a-trick
    title: {en: "Too careful", de: "Zu vorsichtig"}
    say: {en: "You avoided every trick. But to win, a player must have taken at least one.", de: "Du bist jedem Stich ausgewichen. Gewinnen kann aber nur, wer mindestens einen gemacht hat."}
    ask: leaster-winner
    contract: leaster
    hands: &ducked [QC JH 9D 7D KC 9H, QS QH JD 8D 7C 7H, JS AD KD 9S KH 8H, QD 8C AS 10S KS 10H, JC 10D 10C 9C 8S AH]
    blind: AC 7S
    play: &play 7D QS AD QD 10D  7C JS 8C 10C KC  8H 10H AH 9H 7H  9C QC QH KD AS  9D 8D KH 10S JC  8S JH JD 9S KS
    seat: 3
    traps: no-trick-wins-the-leaster
  - id: no-trick-needed
    title: {en: "The same hand next door", de: "Dasselbe Spiel am Nebentisch"}
    say: {en: "Some tables do not ask for a trick. Find out before you play.", de: "Manche Runden verlangen keinen Stich. Frag nach, bevor du jedem Stich ausweichst."}
    ask: leaster-winner
    options: {leaster_needs_trick: false}
    contract: leaster
    hands: *ducked
    blind: AC 7S
    play: *play
    seat: 3
  - id: tie
    title: {en: "Neck and neck", de: "Kopf an Kopf"}
    say: {en: "A leaster has one winner or none: there is no tie-break.", de: "Ein Leaster hat einen Sieger oder keinen: Ein Gleichstand wird nicht aufgelöst."}
    ask: leaster-winner
    contract: leaster
    hands: [QH KD 9D 10C KC KH, QD JC JS JH 7S AH, QC AS KS 9S 8S 10H, JD AD 7D AC 9H 8H, QS 10D 8C 7C 10S 7H]
    blind: 8D 9C
    play: 9D QD QC AD 10D  9S JD 10S 10C 7S  7D QS KD JS AS  7H KH AH 10H 9H  JC KS AC 8C QH  KC JH 8S 8H 7C
  - id: doubler
    title: {en: "Doublers", de: "Doubler"}
    say:
      en: "Other tables play no leasters. When all pass, the next player deals, and the next hand that is played counts double: a [doubler](term:doubler)."
      de: "Andere Runden spielen keinen Leaster. Passen alle, gibt der Nächste, und das nächste gespielte Spiel zählt doppelt: ein [Doubler](term:doubler)."
    ask: share
    options: &doubler {all_pass: doubler}
    contract: call-AH
    doubler: true
    points: 68
    tricks: 3
  - id: queue
    title: {en: "Doublers queue up", de: "Doubler in der Warteschlange"}
    say: {en: "Two passed deals do not make one hand count four times. They make two hands count double.", de: "Passen zweimal alle, zählt nicht ein Spiel vierfach. Es zählen zwei Spiele doppelt."}
    ask: doubled-hands
    options: *doubler
    deals: [passed, passed, picked, passed]
  - id: match
    title: {en: "Ten hands", de: "Zehn Spiele"}
    say:
      en: "A [match](term:match) is ten hands, and goes on while first place is tied. A leaster counts as a hand. This table plays doublers instead, and a passed deal does not count."
      de: "Eine [Partie](term:match) hat zehn Spiele, bei Gleichstand an der Spitze wird verlängert. Ein Leaster zählt mit. Dieser Tisch spielt stattdessen mit Doublern: Passen alle, zählt das nicht als Spiel."
    ask: hands-left
    options: *doubler
    deals: [picked, passed, picked, picked, passed]
    then: {en: "Doublers that are still waiting when the match ends simply lapse.", de: "Doubler, die am Ende der Partie noch warten, verfallen."}
  - id: practise
    drill: leaster-winner
    exposes: [no-trick-wins-the-leaster, blind-stays-out]
