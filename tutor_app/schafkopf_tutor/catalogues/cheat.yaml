# The cheat sheets. ** marks what the eye should find first.

title: {en: "Cheat sheet: {game}", de: "Spickzettel: {game}"}
size: {en: "{seats} players, {cards} cards each", de: "{seats} Spieler, je {cards} Karten"}
ask:
  en: "Ask for the house rules before the first deal."
  de: "Frag vor dem ersten Spiel nach den Hausregeln."
points-below: {en: "Under each card, its points.", de: "Unter jeder Karte stehen ihre Augen."}
side-suits-title:
  en: "A side suit, highest first"
  de: "Eine Farbe, von oben"
  american: {en: "A fail suit, highest first", de: "Eine Fehlfarbe, von oben"}
side-suits:
  en: "{suits} rank like this. All {ober:pl} and {unter:pl} are trumps instead."
  de: "So sind {suits} geordnet. {ober:pl} und {unter:pl} sind Trumpf."
lone-six:
  en: "{card} is the only fail six."
  de: "{card} ist der einzige Fehl-Sechser."
goal:
  en: "**The goal:** the deck holds {total} points. The declaring side needs **{winning}** in its tricks; the defenders win with **{rest}**."
  de: "**Das Ziel:** Im Spiel sind {total} Augen. Die Spielerpartei braucht **{winning}** in ihren Stichen; den Gegenspielern reichen **{rest}**."
  american:
    en: "**The goal:** the deck holds {total} points. The picker’s side needs **{winning}**; the opponents win with **{rest}**."
    de: "**Das Ziel:** Im Spiel sind {total} Augen. Die Partei des Pickers braucht **{winning}**; den Gegnern reichen **{rest}**."
lead:
  en: "The player left of the dealer leads first, then whoever took the trick."
  de: "Zuerst spielt aus, wer links vom Geber sitzt, danach, wer den Stich macht."

say-title: {en: "What to say", de: "Was du sagst"}
say-pass:
  en: "**“Weiter”** or “weg”: I pass."
  de: "**„Weiter“** oder „weg“: Du passt."
say-volunteer:
  en: "**“Ich möchte spielen”** or “i dad”: I want to play. It binds. After another volunteer it promises a Wenz or more."
  de: "**„Ich möchte spielen“** oder „i dad“: Das bindet. Will schon einer vor dir, versprichst du mindestens einen Wenz."
say-hold:
  en: "**“Ich spiele selbst”**: I match the game that a later player names."
  de: "**„Ich spiele selbst“**: Du hältst das Spiel, das ein Späterer nennt."
say-sow:
  en: "**“Mit der Alten”** calls {EA}, **“mit der Blauen”** {GA}, **“mit der Kugel”** {SA}."
  de: "**„Mit der Alten“** ruft {EA:acc}, **„mit der Blauen“** {GA:acc}, **„mit der Kugel“** {SA:acc}."
say-single:
  en: "**“Wenz”**, **“Herz-Solo”** and so on: alone against three. Adding **“Tout”** promises every trick."
  de: "**„Wenz“**, **„Herz-Solo“** und so weiter: allein gegen drei. Mit **„Tout“** versprichst du alle Stiche."
say-kontra:
  en: "**“Kontra”** or “Stoß” doubles; **“Retour”** or “Re” redoubles."
  de: "**„Kontra“** oder „Stoß“ verdoppelt, **„Retour“** oder „Re“ noch einmal."
say-no-pick:
  en: "**“Pass”**: you leave the blind where it is."
  de: "**„Pass“** (weiter): Du lässt den Blinden liegen."
say-pick:
  en: "**“I pick”**: you take the blind, and bury two cards."
  de: "**„I pick“** (ich nehme auf): Du nimmst den Blinden und drückst zwei Karten."
say-call:
  en: "**“I call the ace of clubs”**, or of spades or hearts: its holder is your partner."
  de: "**„I call the ace of clubs“**: Du rufst {AC:acc}. „Spades“ ist {gras}, „hearts“ ist {herz}."
say-under:
  en: "**“Ace of hearts, under”**: you call a suit that you lack, and lay a card face down."
  de: "**„Ace of hearts, under“**: Du rufst eine Farbe, die dir fehlt, und legst eine Karte verdeckt ab."
say-seven:
  en: "**“The seven of diamonds is my partner”**, or the trump that takes its place."
  de: "**„The seven of diamonds is my partner“**: Du nennst {7D:acc} oder den Trumpf, der sie ersetzt."
say-alone:
  en: "**“I’m going alone”**: you play without a partner."
  de: "**„I’m going alone“**: Du spielst ohne Partner."
say-nothing:
  en: "While the cards are played, say nothing about your hand."
  de: "Solange gespielt wird, verrätst du nichts über deine Karten."

tips-title: {en: "Rules of thumb", de: "Faustregeln"}
tip-sauspiel:
  en: "**Play a Sauspiel** with five trumps that include a high {ober}, and {ace:a} or a suit that you lack. Four will do with two {ober:pl}, or with a high one and {ace:pl} beside it; three are too few. Call your shortest suit."
  de: "**Ein Sauspiel** braucht fünf Trümpfe, darunter {ober:a,acc} (je höher, desto besser), und {ace:a,acc} oder eine Farbe, in der du frei bist. Vier reichen mit zwei {ober:pl,dat}, oder mit einem hohen und {ace:pl,dat} dazu; drei sind zu wenig. Ruf deine kürzeste Farbe."
tip-solo:
  en: "**A Solo** needs six trumps or more, best with two high {ober:pl}, and few losing cards. **A Wenz** needs two {unter:pl}, the higher the better, {ace:pl} and a long suit."
  de: "**Ein Solo** braucht mindestens sechs Trümpfe, am besten mit zwei hohen {ober:pl,dat}, und kaum Verlustkarten. **Ein Wenz** braucht zwei möglichst hohe {unter:pl}, {ace:pl} und eine lange Farbe."
tip-declarers:
  en: "**Declarer and partner** lead trumps, then their {ace:pl}."
  de: "**Spielmacher und Partner** spielen erst Trumpf, dann ihre {ace:pl}."
tip-defenders:
  en: "**Defenders** lead side suits, the called suit first."
  de: "**Gegenspieler** spielen Farbe statt Trumpf, zuerst die gerufene."
tip-smear:
  en: "**Smear** {ace:a} or a ten onto a trick that is safely your side’s, never onto the other side’s."
  de: "**Schmier** {ace:a,acc} oder eine Zehn, wenn der Stich sicher euch gehört, nie in den Stich der anderen."
  american:
    en: "**Schmear** {ace:a} or a ten onto a trick that is safely your side’s, never onto the other side’s."
    de: "**Schmier** {ace:a,acc} oder eine Zehn, wenn der Stich sicher euch gehört, nie in den Stich der anderen."
tip-pick:
  en: "**Pick** with four trumps that include {ober:a}, or with any five; with three only if they are high. Be bolder in a late seat."
  de: "**Nimm auf** mit vier Trümpfen samt {ober} oder mit fünf beliebigen; mit dreien nur, wenn sie hoch sind. Weiter hinten darfst du mutiger sein."
tip-pick-among-3:
  en: "**Pick** with seven trumps that include two {ober:pl}, or six with three. Losing costs double."
  de: "**Nimm auf** mit sieben Trümpfen samt zwei {ober:pl,dat} oder mit sechs samt dreien. Verlieren kostet doppelt."
tip-pick-among-4:
  en: "**Pick** with four trumps that include {ober:a}, or with three high ones: your partner holds a trump too. Losing costs double."
  de: "**Nimm auf** mit vier Trümpfen samt {ober} oder mit drei hohen: Dein Partner hat auch Trumpf. Verlieren kostet doppelt."
tip-pick-among-5:
  en: "**Pick** with five trumps that include {ober:a}, or four with two. Losing costs double."
  de: "**Nimm auf** mit fünf Trümpfen samt {ober} oder mit vier samt zweien. Verlieren kostet doppelt."
tip-bury-with-hold-card:
  en: "**Bury** points and whole suits. Keep your trumps and one cheap hold card."
  de: "**Drück** Augen und ganze Farben. Behalte deine Trümpfe und eine billige Haltekarte."
tip-bury:
  en: "**Bury** points and whole suits. Keep your trumps."
  de: "**Drück** Augen und ganze Farben. Behalte deine Trümpfe."
tip-picker:
  en: "**The picker’s side** leads trump."
  de: "**Die Partei des Pickers** spielt Trumpf an."
tip-opponents-seek:
  en: "**Opponents** lead the called suit, then their long fail suits."
  de: "**Die Gegner** spielen die gerufene Farbe an, dann ihre langen Fehlfarben."
tip-opponents:
  en: "**Opponents** lead their long fail suits."
  de: "**Die Gegner** spielen ihre langen Fehlfarben an."
tip-leaster:
  en: "**In a leaster** take one cheap trick, and avoid the last."
  de: "**Im Leaster** machst du einen billigen Stich und meidest den letzten."
