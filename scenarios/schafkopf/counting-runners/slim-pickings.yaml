version: 1
id: slim-pickings
game: schafkopf
kind: rule
themes: [counting-runners]
difficulty: easy
title:
  en: "Slim pickings"
  de: "Magere Ausbeute"
story:
  en: >-
    Your own top trumps are full of holes, and so are those of your partner Resi. Neither of you
    expects anything extra.
  de: >-
    Deine hohen Trümpfe sind voller Lücken, und bei deiner Partnerin Resi sieht es nicht besser
    aus. Keiner von euch rechnet mit einem Zuschlag.
question:
  ask: runner-cards
  contract: sauspiel-G
  hand: EO HO HU HA HK H8 E7 G9
  partner: GO SO H7 EK E9 GA S8 S7
  traps: [only-the-declarer-runs]
  nudge:
    en: "Whose cards count for runners in a Sauspiel?"
    de: "Wessen Karten zählen im Sauspiel für die Laufenden?"
idea:
  en: >-
    Runners belong to a side, not to a player. Your hands close like a zip: {EO} from you, {GO}
    from Resi, {HO} from you, {SO} from Resi. {EU} is missing, so you play “with four”.
  de: >-
    Laufende gehören der Partei, nicht dem einzelnen Spieler. Eure Karten greifen ineinander wie
    ein Reißverschluss: {EO} von dir, {GO} von Resi, {HO} von dir, {SO} von Resi. {EU} fehlt, also
    spielt ihr „mit vier“.
origin:
  hands:
    - EO HO HU HA HK H8 E7 G9
    - EU HZ EA GZ SA SZ SK S9
    - GO SO H7 EK E9 GA S8 S7
    - GU SU H9 EZ E8 GK G8 G7
  declarer: 0
