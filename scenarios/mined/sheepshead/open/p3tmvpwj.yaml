version: 1
id: p3tmvpwj
game: sheepshead
kind: open
themes: [trump-in-defence]
difficulty: medium
rating: 1230
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - 7D 10S JC 7C QD KD
  - JD AH 7S 9C 9S 8D
  - JH KS 8H KH 10D 10H
  - JS 9H QC AS 10C 8S
  - AD QH KC 7H QS 9D
  blind: AC 8C
  declarer: 0
  bury: 8C 7C
  play: JC 8D 10D QC AD JS QH 7D JD JH
  target: 61
  nudge:
    en: >-
      Resi has just one {herz:adj}. How can she get it home before Sepp trumps that suit?
    de: >-
      Resi hat nur ein {herz}. Wie bringt sie es heim, bevor Sepp die Farbe sticht?
  proof:
    lines:
    - QS QD AH KS 9H 9D KD 9C 8H 10C AC 7S KH 8S KC 10S 9S 10H AS 7H
    - QS QD AH KS 9H KC AC 9C 8H 10C KD 7S KH 8S 9D 10S 9S 10H AS 7H
    - QS QD AH KS 9H 7H KD 9C 8H 10C AC 7S KH 8S KC 10S 9S 10H AS 9D
    - 9D KD 9C KS 10C AC 7S 8H 9H KC 10S 9S 10H AS QS 7H QD AH KH 8S
    - KC AC 9C 8H 10C QD AH KS 9H QS 9D KD 7S KH 8S 10S 9S 10H AS 7H
    - KC AC 9C 8H 10C QD AH KS 9H QS 7H KD 7S KH 8S 10S 9S 10H AS 9D
    - KC AC 9C 8H 10C QD AH KS 9H 9D 10S 7S 10H AS QS 7H KD 9S KH 8S
    - 7H KD AH 8H 9H AC 9C KS 10C KC QD 7S KH 8S QS 9D 10S 9S 10H AS
idea:
  en: >-
    Lead {QS}: it pulls one of Sepp’s two trumps, and Resi can schmear {AH}. Only then play {herz}, to
    force out his other trump. Your last trump can then catch {AS}. {KC} works too, since it keeps all
    this for later.


    Lead {7H} at once, and Resi has to follow with {AH}, her only {herz:adj}. Sepp trumps it.
  de: >-
    Spiel {QS:acc} aus: Das zieht Sepp einen seiner zwei Trümpfe, und Resi kann {AH:acc} schmieren. Erst
    dann bringst du {herz} und holst ihm den anderen heraus. Dein letzter Trumpf kann dann {AS:acc} fangen.
    Auch {KC} geht, denn damit bleibt das alles für später.


    Spielst du gleich {7H:acc}, muss Resi ihr einziges {herz} zugeben, {AH:acc}, und Sepp sticht.
