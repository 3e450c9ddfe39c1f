version: 1
id: ramsch-and-pot
track: house
title: {en: "Ramsch and the pot", de: "Ramsch und Stock"}
summary: {en: "Two things that can happen when everyone passes.", de: "Zwei Dinge, die passieren können, wenn alle passen."}
cover: HA GZ E7
teaches: [all_pass]
options: {all_pass: ramsch}
contract: ramsch
cells:
  - id: most-points
    title: {en: "Everyone for himself", de: "Jeder gegen jeden"}
    say:
      en: "When all pass, some tables play a [Ramsch](term:ramsch): a Sauspiel’s trumps, no partners, no Kontra, and **whoever takes the most points loses**. Every table has its own version; this is ours."
      de: "Passen alle, spielen manche Runden einen [Ramsch](term:ramsch): Trumpf wie im Sauspiel, keine Partner, kein Kontra, und **wer die meisten Augen hat, verliert**. Jeder Tisch hat seine eigene Fassung; das hier ist unsere."
    ask: ramsch-loser
    play: SO HU HK HO HA GO HZ GU E9 S7 EK E8 H9 EU EA H7 SA S9 S8 SK SU E7 EO EZ GK GZ G8 GA G7 G9 SZ H8
    seat: 3
    traps: most-tricks-lose-ramsch
  - id: tie
    title: {en: "A dead heat", de: "Gleichstand"}
    say: {en: "In a tie, the player with more tricks loses. Still level? Then it goes by more trumps in those tricks, then the highest trump, then the later trick.", de: "Bei Gleichstand verliert, wer mehr Stiche hat. Immer noch gleich? Dann trifft es den mit mehr Trümpfen darin, danach den mit dem höchsten Trumpf, zuletzt den mit dem späteren Stich."}
    ask: ramsch-loser
    play: SA S9 S8 H7 EU H8 GO GU HZ SU E7 SO G7 S7 GA G8 EO G9 GZ HK HO EZ SK HU E9 EK E8 HA H9 GK EA SZ
  - id: jungfrau
    title: {en: "The Jungfrau", de: "Die Jungfrau"}
    say: {en: "The loser pays 10 to each of the others. Every player without a trick, a [Jungfrau](term:jungfrau) (“maiden”), doubles all of it.", de: "Der Verlierer zahlt jedem der anderen 10. Jeder Spieler ohne Stich, eine [Jungfrau](term:jungfrau), verdoppelt das Ganze."}
    ask: settle
    play: HU SO H8 H9 HZ SU HK H7 E8 E9 EA EK HO EO GU GO S8 S9 S7 SA EU SK GA HA G7 GZ EZ G9 GK SZ G8 E7
    traps: jungfrau-changes-nothing
  - id: durchmarsch
    title: {en: "All 120", de: "Alle 120"}
    say: {en: "Three Jungfrauen: is this the most expensive Ramsch of all? Guess.", de: "Drei Jungfrauen: Ist das der teuerste Ramsch überhaupt? Rate."}
    ask: ramsch-loser
    play: HO HU H9 H7 GO HA H8 SU EU GK S7 GZ EO G9 EK EA GU SZ SA E9 HZ G8 S9 G7 HK E8 GA S8 SO E7 EZ SK
    seat: 2
    traps: durchmarsch-loses
    then: {en: "A [Durchmarsch](term:durchmarsch) gets 10 from each, with no Jungfrau. Like every Ramsch, it counts as a game of the match.", de: "Wer einen [Durchmarsch](term:durchmarsch) schafft, bekommt 10 von jedem, ohne Jungfrau. Wie jeder Ramsch zählt auch dieser als Spiel der Partie."}
  - id: pot-won
    title: {en: "The pot", de: "Der Stock"}
    say: {en: "At other tables, when all pass, each pays 10 into the [pot](term:pot) and the next player deals. The next declaring side to win a Sauspiel shares it.", de: "An anderen Tischen zahlt jeder 10 in den [Stock](term:pot), wenn alle passen, und der Nächste gibt. Die nächste Spielerpartei, die ein Sauspiel gewinnt, teilt ihn sich."}
    ask: settle
    options: &pot {all_pass: pot}
    contract: sauspiel-G
    declarer: 0
    pot: 40
    play: G9 G7 GA G8 SZ S9 H9 S7 SU H7 EO HA EA EK GO E7 HZ HO S8 H8 SO EZ GU EU E9 E8 GK HU GZ HK SK SA
  - id: pot-lost
    title: {en: "Called, and caught", de: "Mitgerufen, mitgehangen"}
    say: {en: "If the declaring side loses the Sauspiel, it must double the pot, half each. This time you were only called.", de: "Verliert die Spielerpartei das Sauspiel, muss sie den Stock verdoppeln, jeder zur Hälfte. Diesmal wurdest du nur gerufen."}
    ask: settle
    options: *pot
    contract: sauspiel-G
    declarer: 2
    pot: 80
    play: E9 EZ SU S7 GZ G8 GA H7 E8 GO S9 EK HO EO HK SA H8 H9 SK GU HA EU HU SZ G7 G9 EA GK HZ S8 SO E7
    traps: losers-leave-the-pot
  - id: pot-solo
    title: {en: "A Solo, and a full pot", de: "Ein Solo und ein voller Stock"}
    ask: settle
    options: *pot
    contract: solo-E
    declarer: 0
    pot: 160
    play: HU EU E8 E9 EK EZ H7 EO GK HA G9 GA SK GO S7 SZ GU HO H8 GZ E7 G8 G7 SO SU HZ S9 HK EA SA H9 S8
    traps: single-game-takes-the-pot
  - id: closing-time
    title: {en: "Closing time", de: "Sperrstunde"}
    say: {en: "A deal that only feeds the pot is no game. What is left in it after the eighth game is shared equally.", de: "Wird nur eingezahlt, zählt das nicht als Spiel. Was nach dem achten Spiel im Stock liegt, wird zu gleichen Teilen ausgezahlt."}
    ask: final-score
    options: *pot
    contract: sauspiel
    sheet: [10 -10 10 -10, 20 20 -20 -20, -10 10 10 -10, 30 -30 -30 30, -10 -10 10 10, 40 -40 40 -40, passed, 10 -30 -30 10, -50 -50 -50 150]
  - id: practise
    drill: settle
    exposes: [jungfrau-changes-nothing, most-tricks-lose-ramsch, durchmarsch-loses]
  - id: practise-pot
    title: {en: "With the pot", de: "Mit Stock"}
    drill: settle
    options: *pot
    contract: sauspiel-G
    contracts: [sauspiel-G, sauspiel-S, solo-H]
    exposes: [losers-leave-the-pot, single-game-takes-the-pot]
    rounds: 2
