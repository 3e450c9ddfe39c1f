version: 1
id: a-change-of-plan
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
title:
  en: "A change of plan"
  de: "Planänderung"
story:
  en: >-
    You had sorted your hand for a Sauspiel, and were pleased with it. Then Resi announces a Wenz.
    Sort it again.
  de: >-
    Du hattest dein Blatt für ein Sauspiel gesteckt und warst zufrieden. Da sagt Resi einen Wenz
    an. Steck es um.
question:
  ask: trumps
  contract: wenz
  declarer: 2
  cards: EO GO SO SU HA HZ E9 G7
  traps: [ober-is-always-trump, herz-is-always-trump]
  nudge:
    en: "A Wenz has only four trumps in the whole deck."
    de: "Im Wenz gibt es im ganzen Spiel nur vier Trümpfe."
idea:
  en: >-
    Of your six trumps only {SU} is left. In a Wenz each {ober} goes back to its suit, and {herz}
    is a suit like any other. Move the cards in your hand at once, or you will forget to follow
    suit with {EO}.
  de: >-
    Von deinen sechs Trümpfen bleibt nur {SU}. Im Wenz gehören die {ober:pl} zu ihrer Farbe, und
    {herz} ist eine Farbe wie jede andere. Steck die Karten gleich um, sonst vergisst du,
    {EO:acc} zuzugeben.
