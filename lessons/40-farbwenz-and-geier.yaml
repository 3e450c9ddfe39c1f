version: 1
id: farbwenz-and-geier
track: house
title: {en: "Farbwenz and Geier", de: "Farbwenz und Geier"}
summary: {en: "Three relatives of the Wenz that many tables allow.", de: "Drei Verwandte des Wenz, die viele Runden erlauben."}
cover: EU GA SO
teaches: [extra_games, game-not-played]
options: {extra_games: [farbwenz, geier, farbgeier]}
cells:
  - id: farbwenz
    title: {en: "A Wenz with a trump suit", de: "Ein Wenz mit Trumpffarbe"}
    say: {en: "In a [Farbwenz](term:farbwenz) the trumps are the four {unter:pl}, and below them a whole suit that you name. Here it is {gras}.", de: "Im [Farbwenz](term:farbwenz) sind die vier {unter:pl} Trumpf und darunter eine ganze Farbe, die du ansagst. Hier ist es {gras}."}
    ask: trumps
    contract: wenz-G
    cards: EU SU GO G8 GA EO HA HO
    traps: ober-is-always-trump
    then: {en: "That makes eleven trumps in all.", de: "Das macht zusammen elf Trümpfe."}
  - id: where-is-the-ober
    title: {en: "A trump, but how high?", de: "Trumpf, aber wie hoch?"}
    ask: order
    contract: wenz-G
    cards: SU GA GK GO G9
    traps: trump-picture-stays-high
  - id: geier
    title: {en: "The Geier", de: "Der Geier"}
    say: {en: "The [Geier](term:geier) (“vulture”) is a Wenz with the roles swapped. Only the four {ober:pl} are trumps, and the {unter:pl} stand in their suits, below the king.", de: "Der [Geier](term:geier) ist ein Wenz mit vertauschten Rollen. Trumpf sind nur die vier {ober:pl}; die {unter:pl} stehen in ihrer Farbe, nach dem König."}
    ask: trick-winner
    contract: geier
    trick: S9 EU SK SU
    traps: unter-is-always-trump
  - id: farbgeier
    title: {en: "The Farbgeier", de: "Der Farbgeier"}
    say: {en: "Add a trump suit, and you have a [Farbgeier](term:farbgeier). You hold three {unter:pl}.", de: "Mit einer Trumpffarbe wird daraus der [Farbgeier](term:farbgeier). Du hast drei {unter:pl}."}
    ask: legal-cards
    contract: geier-H
    trick: EO
    hand: EU GU HU H7 EA GK S9
    traps: unter-is-always-trump
  - id: vary
    explore: trumps
    say: {en: "In which game does this hand have the most trumps?", de: "In welchem Spiel hat dieses Blatt die meisten Trümpfe?"}
    contract: wenz
    cards: EO SO GU SU SA SK E9 HA
    contracts: [wenz, wenz-S, geier, geier-S, geier-E]
  - id: ranks
    title: {en: "Their rank", de: "Ihr Rang"}
    say: {en: "From low to high: Sauspiel, Farbgeier, Farbwenz, Geier, Wenz, Solo. All but the Sauspiel cost the same, and can be played as a Tout.", de: "Von unten nach oben: Sauspiel, Farbgeier, Farbwenz, Geier, Wenz, Solo. Alle außer dem Sauspiel kosten gleich viel und gehen auch als Tout."}
    ask: who-plays
    wishes: [wenz-E, geier, pass, wenz]
    traps: farbwenz-beats-wenz
    then: {en: "The longer ladder also makes speaking up cheaper: the second who wants to play promises only a Farbgeier.", de: "Mit der längeren Rangfolge wird auch das Melden leichter: Der Zweite verspricht nur einen Farbgeier."}
  - id: runners
    title: {en: "Two or three?", de: "Ab zwei oder ab drei?"}
    say: {en: "With only four trumps, [runners](term:runners) count from two. With a trump suit they count from three, and up to eight.", de: "Bei nur vier Trümpfen zählen [Laufende](term:runners) ab zwei. Mit Trumpffarbe zählen sie ab drei, und bis acht."}
    ask: runners
    contract: wenz-S
    hand: EU GU SA SZ SO S8 EA G7
    traps: two-runners-are-paid
  - id: not-everywhere
    title: {en: "Away from home", de: "Auswärts"}
    say: {en: "Tonight’s table has agreed on no extra games. And you are dealt this.", de: "Die Runde heute Abend hat keine Zusatzspiele vereinbart. Und du bekommst dieses Blatt."}
    ask: may-say
    options: {}
    said: play pass pass pass
    hand: EO GO HO EA EZ EU SA G7
    word: geier
    then: {en: "So ask which games are played before you pick up your cards. Some tables also know the [Hochzeit](term:hochzeit), which has a lesson of its own.", de: "Frag also, was gespielt wird, bevor du die Karten aufnimmst. Manche Runden kennen auch die [Hochzeit](term:hochzeit); zu ihr gibt es eine eigene Lektion."}
  - id: practise
    drill: trick-winner
    contracts: [geier, wenz-E, wenz-S, geier-G, geier-H]
    exposes: [unter-is-always-trump, trump-picture-stays-high]
  - id: practise-ranks
    title: {en: "The longer ladder", de: "Die längere Rangfolge"}
    drill: who-plays
    exposes: farbwenz-beats-wenz
    rounds: 2
