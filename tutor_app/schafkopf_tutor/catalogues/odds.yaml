# The odds charts: a title, the words under the bars, and what it means at the table.

intro:
  en: "Exact chances in per cent, for a well-shuffled deck. They leave out what bids and played cards give away."
  de: "Exakte Wahrscheinlichkeiten in Prozent, bei gut gemischten Karten. Was Ansagen und gespielte Karten verraten, ist nicht eingerechnet."

trumps-title: {en: "How many trumps will I get?", de: "Wie viele Trümpfe bekomme ich?"}
trumps-axis:
  en: "Sauspiel trumps among your eight cards"
  de: "Sauspiel-Trümpfe unter deinen acht Karten"
trumps:
  en: "Three or four trumps are ordinary: {usual} of hands. Five or more, the start of a sound Sauspiel, come in only **{many}**, so you will mostly pass. A Sie is one hand in {sie}."
  de: "Drei oder vier Trümpfe sind normal: {usual} der Blätter. Fünf oder mehr, die Grundlage für ein solides Sauspiel, hast du nur in **{many}** der Fälle; meistens sagst du also „weiter“. Ein Sie kommt einmal in {sie} Blättern."
follow-title:
  en: "Will my {ace} get through?"
  de: "Geht {ace:the} durch?"
follow-axis:
  en: "Your cards of the suit, the {ace} included"
  de: "Deine Karten der Farbe, samt {ace}"
follow:
  en: "A side suit has six cards. The bars show how often all three others hold one of them, so that nobody can trump. With a lone {ace} that is **{one}**, with three cards only {three}: draw trumps first."
  de: "Ohne ihre Trümpfe hat eine Farbe sechs Karten. Die Balken zeigen, wie oft alle drei anderen eine davon haben, sodass keiner stechen kann. Hast du nur {ace:the,acc}, sind es **{one}**, bei drei Karten nur {three}: Zieh erst Trumpf."
unter-title: {en: "How many {unter:pl} will I get?", de: "Wie viele {unter:pl} bekomme ich?"}
unter-axis:
  en: "{unter:pl} among your eight cards"
  de: "Zahl der {unter:pl} bei acht Karten"
unter:
  en: "You hold two or more in **{many}** of hands. That alone makes no Wenz: they should be high, with {ace:pl} and a long suit beside them."
  de: "Zwei oder mehr hast du in **{many}** der Blätter. Ein Wenz ist das noch nicht: Sie sollten hoch sein, und du brauchst {ace:pl} und eine lange Farbe dazu."
split-title:
  en: "Where are the two missing {unter:pl}?"
  de: "Wo sitzen die zwei fehlenden {unter:pl}?"
split-axis:
  en: "The two {unter:pl} that you lack"
  de: "Die zwei {unter:pl}, die dir fehlen"
apart: {en: "In two hands", de: "Verteilt"}
together: {en: "In one hand", de: "Auf einer Hand"}
split:
  en: "You play a Wenz with the two highest {unter:pl}. Usually one lead draws both others. But in **{together}** of deals one defender has both, so watch whether two fall."
  de: "Du spielst einen Wenz mit den zwei höchsten {unter:pl,dat}. Meist zieht ein Anspiel beide anderen. In **{together}** der Fälle hat aber ein Gegenspieler beide; schau also, ob zwei fallen."

pick-title: {en: "How many trumps will I get?", de: "Wie viele Trümpfe bekomme ich?"}
pick-axis: {en: "Trumps among your six cards", de: "Trümpfe unter deinen sechs Karten"}
pick:
  en: "A hand holds {mean} trumps on average, and {usual} hold two or three. Four or more, enough to pick, come in **{many}**: about one hand in five."
  de: "Im Schnitt hast du {mean} Trümpfe, in {usual} der Blätter zwei oder drei. Vier oder mehr, genug zum Aufnehmen, hast du in **{many}** der Fälle: etwa jedes fünfte Mal."
queens-title: {en: "How many {ober:pl} will I get?", de: "Wie viele {ober:pl} bekomme ich?"}
queens-axis: {en: "{ober:pl} among your six cards", de: "{ober:pl} unter deinen sechs Karten"}
queens:
  en: "You hold at least one in **{some}** of hands, so one alone is no reason to pick. The two highest together, {QC} and {QS}, are rare: {black}."
  de: "In **{some}** der Blätter hast du mindestens {ober:a,acc}; das allein ist also kein Grund aufzunehmen. {QC} und {QS} zusammen, die zwei höchsten Trümpfe, sind selten: {black}."
blind-title: {en: "Will the blind bring a trump?", de: "Bringt der Blinde einen Trumpf?"}
blind-axis: {en: "Trumps that you already hold", de: "Trümpfe, die du schon hast"}
blind:
  en: "When you hold four trumps, the blind brings at least one more in **{gain}** of deals: hope for it, but do not count on it. On average a blind is worth {points} points."
  de: "Hast du vier Trümpfe, bringt der Blinde in **{gain}** der Fälle mindestens einen weiteren: Hoffen darfst du, verlassen solltest du dich nicht darauf. Im Schnitt liegen {points} Augen im Blinden."
