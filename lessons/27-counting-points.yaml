version: 1
id: counting-points
title: {en: "Counting points as you play", de: "Augen mitzählen"}
summary: {en: "Know when one card decides the game.", de: "Erkenne, wann eine Karte das Spiel entscheidet."}
track: tactics
cover: HA SZ GK
cells:
  - id: your-side
    title: {en: "Keep one total", de: "Eine Summe genügt"}
    say: {en: "Add each trick of your side as it is turned over, your partner’s too. At a real table you may not look through them later.", de: "Zähl jeden Stich deiner Partei dazu, sobald er umgedreht wird, auch die deines Partners. Am echten Tisch darfst du später nicht nachschauen."}
    ask: side-points
    contract: sauspiel-E
    hands: [HU SU HA HK H9 EK GA GK, SO HZ EA E8 E7 GZ G7 S9, GO HO GU H7 EZ SK S8 S7, EO EU H8 E9 G9 G8 SA SZ]
    declarer: 0
    play: SU SO H7 H8 HZ GU EO H9 E9 EK EA EZ E7 S7 G8 GA GZ HO G9 GK S8 SZ
  - id: enough
    title: {en: "Use it", de: "Mit der Summe spielen"}
    say: {en: "The same deal, in the sixth trick. Only your partner plays after you. Which card makes it 61?", de: "Dasselbe Spiel, im sechsten Stich. Nach dir kommt nur noch dein Partner. Mit welcher Karte werden es 61?"}
    ask: best-card
    contract: sauspiel-E
    hands: [HU SU HA HK H9 EK GA GK, SO HZ EA E8 E7 GZ G7 S9, GO HO GU H7 EZ SK S8 S7, EO EU H8 E9 G9 G8 SA SZ]
    declarer: 0
    play: SU SO H7 H8 HZ GU EO H9 E9 EK EA EZ E7 S7 G8 GA GZ HO G9 GK S8 SZ
    proof: {good: {HA: 100}, poor: {HU: 83, HK: 83}}
    then: {en: "41 + 10 + 11 = 62. With either of the other trumps, the game would still be open.", de: "41 + 10 + 11 = 62. Mit jedem anderen Trumpf wäre das Spiel noch offen."}
  - id: sixty
    title: {en: "The defenders’ target", de: "Das Ziel der Gegenspieler"}
    say: {en: "Now you defend. Mind who wins a tie.", de: "Jetzt bist du Gegenspieler. Denk daran, wer bei Gleichstand gewinnt."}
    ask: points-needed
    contract: sauspiel-E
    hands: [GO HO SO H7 EZ G9 S9 S8, SU HZ H9 EA E9 GZ GK SK, EO EU H8 EK E8 G8 SA S7, GU HU HA HK E7 GA G7 SZ]
    declarer: 0
    play: GO H9 H8 HK HO SU EO HA E8 E7 EZ EA HZ EU HU SO G9 GK G8 GA
  - id: to-the-point
    title: {en: "To the point", de: "Aufs Auge genau"}
    say: {en: "You are Resi’s partner, and she has trumped. {SZ} might win a trick later. Add up first.", de: "Du bist Resis Partner, und sie hat gestochen. {SZ} könnte später selbst einen Stich machen. Rechne erst."}
    ask: best-card
    contract: sauspiel-E
    hands: [GO SO EU E7 GA GZ S8 S7, EO SU H9 H8 H7 E9 E8 SA, GU HZ HK EZ EK GK G9 G7, HO HU HA EA G8 SZ SK S9]
    declarer: 1
    play: E7 E8 EK EA HO GO EO HK H7 HZ HU EU GA H8 G7 G8 H9 GU HA SO GZ SU G9
    proof: {good: {SZ: 100}, poor: {SK: 94, S9: 94}}
    then: {en: "39 + 12 + 10 = 61. A sure win now beats any hope for later.", de: "39 + 12 + 10 = 61. Ein sicherer Sieg jetzt ist besser als jede Hoffnung auf später."}
  - id: spend-it
    title: {en: "No time to save", de: "Nicht am falschen Ende sparen"}
    say: {en: "Resi, your partner, had no {schellen} and threw {EZ}. Sepp holds the trick.", de: "Resi, deine Partnerin, hatte kein {schellen} und hat {EZ:acc} abgeworfen. Sepp hat den Stich."}
    ask: best-card
    contract: sauspiel-S
    hands: [GU H9 EZ E8 GK G9 G8 SA, HU HA HK H7 E7 GA S9 S8, HO SO EU HZ H8 EA E9 S7, EO GO SU EK GZ G7 SZ SK]
    declarer: 2
    play: GU H7 H8 SU H9 HK EU GO SK SA S8 S7 G8 GA HZ G7 HO EO G9 HA SZ EZ S9
    proof: {good: {SO: 100}, poor: {E9: 76, EA: 20}}
    then: {en: "40 + 20 + 3 = 63. This is what your last trump was for.", de: "40 + 20 + 3 = 63. Genau dafür war dein letzter Trumpf da."}
  - id: thirty
    title: {en: "Lost, but not over", de: "Verloren, aber nicht vorbei"}
    say: {en: "Sepp and Xaver already have 65. You still have a target: getting [out of Schneider](term:out-of-schneider) saves money.", de: "Sepp und Xaver haben schon 65. Ein Ziel hast du noch: [Aus dem Schneider](term:out-of-schneider) zu kommen spart Geld."}
    ask: points-needed
    contract: sauspiel-G
    hands: [GU HA HZ HK E7 GA GZ SA, GO EU HU E8 GK G9 G8 S9, EO HO SO SU H7 EA EK G7, H9 H8 EZ E9 SZ SK S8 S7]
    declarer: 2
    play: GU EU H7 H8 G8 G7 H9 GA S7 SA S9 EA HK HU SO E9 EO S8 HA GO HO SK HZ E8 EK EZ E7
    goal: out-of-schneider
  - id: four-points
    title: {en: "Just four points", de: "Nur vier Augen"}
    say: {en: "The same deal. Resi holds the trick.", de: "Dasselbe Spiel. Resi hat den Stich."}
    ask: best-card
    contract: sauspiel-G
    hands: [GU HA HZ HK E7 GA GZ SA, GO EU HU E8 GK G9 G8 S9, EO HO SO SU H7 EA EK G7, H9 H8 EZ E9 SZ SK S8 S7]
    declarer: 2
    play: GU EU H7 H8 G8 G7 H9 GA S7 SA S9 EA HK HU SO E9 EO S8 HA GO HO SK HZ E8 EK EZ E7
    proof: {good: {GK: 0}, poor: {G9: 0}}
    then: {en: "With {G9} you would have 29. With {GK} it is 33.", de: "Mit {G9:dat} hättet ihr 29. Mit {GK:dat} sind es 33."}
  - id: practise
    drill: side-points
    contracts: [sauspiel, solo-E]
  - id: guided
    title: {en: "Play it", de: "Jetzt am Tisch"}
    say: {en: "Your Sauspiel. You and Xaver have 33 points, and four tricks are left. Count along.", de: "Dein Sauspiel. Du und Xaver habt 33 Augen, vier Stiche stehen aus. Zähl mit."}
    ask: guided-deal
    contract: sauspiel-G
    hands: [EO GU HZ HK H8 GK S9 S8, SO EU SU HA EA EZ E7 GZ, HO HU H9 H7 EK E8 G7 SK, GO E9 GA G9 G8 SA SZ S7]
    declarer: 0
    seat: 0
    play: EO SU H7 GO H8 HA HU E9 G7 GA GK GZ SA S8 EU SK EA E8 S7
    steps:
      - say: {en: "You have 33, and eleven lie in the trick. You play last: how far can you get?", de: "Ihr habt 33, und elf liegen im Stich. Du sitzt hinten: Wie weit kommst du?"}
        proof: {good: {HZ: 61, GU: 61, HK: 61}, fair: {S9: 45}}
      - say: {en: "You have 54: seven to go. You hold two trumps, and three are out. Lead one, and keep the other for a rich trick.", de: "Ihr habt 54, sieben fehlen noch. Du hast zwei Trümpfe, drei sind draußen. Spiel einen aus und behalte den anderen für einen Stich mit vielen Augen."}
        proof: {good: {HK: 61, GU: 61}, poor: {S9: 3}}
      - say: {en: "Still 54, and 14 lie in the trick.", de: "Immer noch 54, und 14 liegen im Stich."}
        proof: {good: {GU: 100}, poor: {S9: 0}}
