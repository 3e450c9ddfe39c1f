version: 1
id: pxfijcay
game: schafkopf
kind: hidden
themes: [cashing]
difficulty: medium
rating: 1110
question:
  ask: hidden-card
  contract: wenz
  hands:
  - E9 EZ G9 SU S7 H9 GU HA
  - HK HU HZ EA G8 H7 EU GA
  - H8 EO SZ G7 GZ S9 SK EK
  - SA E8 E7 SO GO GK S8 HO
  declarer: 1
  play: HA H7 H8 HO H9 HZ GZ E7 EU G7 E8 SU EA EO S8 E9
  nudge:
    en: >-
      If the others get the lead, how do you get it back?
    de: >-
      Wenn die anderen ans Ausspiel kommen, wie bekommst du es zurück?
  proof:
    good: {GA: 100, HK: 100}
    poor: {HU: 31, G8: 28}
    lead: {rollouts: 49, solves: 94}
idea:
  en: >-
    Lead {GA} and keep {HU}. If the trick holds, you can go on with {HK}, the last of its suit. The others
    have only one trump, {GU}. Once they use it, {HU} is sure of a trick and gets you back on lead.


    Leading {HU} loses it to {GU}. With no trump left, you may have to throw your good cards while they
    play {schellen} and {eichel}.
  de: >-
    Spiel {GA:acc} aus und behalte {HU:acc}. Geht der Stich durch, kannst du {HK:acc} nachspielen, die
    letzte Karte in {herz}. Die anderen haben nur einen Trumpf, {GU:acc}. Stechen sie damit, macht {HU}
    sicher einen Stich und bringt dich wieder ans Ausspiel.


    Spielst du {HU:acc} aus, fällt {HU:pron} unter {GU:acc}. Ohne Trumpf musst du vielleicht deine guten
    Karten abwerfen, während sie {schellen} und {eichel} spielen.
