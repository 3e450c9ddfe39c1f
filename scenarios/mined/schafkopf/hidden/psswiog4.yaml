version: 1
id: psswiog4
game: schafkopf
kind: hidden
themes: [ducking]
difficulty: medium
rating: 1020
question:
  ask: hidden-card
  contract: sauspiel-S
  hands:
  - HZ EO E9 SZ EA GZ GO GA
  - G7 S7 SA H7 G9 H8 E8 H9
  - GU EZ S9 HU EK HA SO S8
  - EU G8 HO SU GK SK HK E7
  declarer: 0
  play: EO H7 HU HK GO H8 GU SU EA E8 EK E7 GA G7 HA G8 S8 SK SZ SA H9 SO
  nudge:
    en: >-
      What becomes of your side card if you have to lead it yourself?
    de: >-
      Was wird aus deiner Farbkarte, wenn du sie selbst ausspielen musst?
  proof:
    good: {EU: 99}
    poor: {HO: 1}
    lead: {rollouts: 60, solves: 34}
idea:
  en: >-
    Stay under with {EU}. Xaver’s {SO:bare} is safe, and {HO} is sure of a later trick. With Xaver on
    lead, you may get to throw {GK} on a trick of his.


    If you overtake with {HO}, you have to lead, and sooner or later that means {GK}. {GZ} is still out,
    and the other side has it, since Xaver trumped that suit.
  de: >-
    Bleib mit {EU:dat} darunter. Xavers {SO:bare} hält, und {HO} macht später sicher einen Stich. Spielt
    Xaver aus, kannst du {GK:acc} vielleicht auf einen Stich von ihm abwerfen.


    Übernimmst du mit {HO:dat}, musst du selbst ausspielen, früher oder später {GK:acc}. {GZ} ist noch
    draußen, und zwar bei der anderen Partei, denn Xaver hat die Farbe gestochen.
