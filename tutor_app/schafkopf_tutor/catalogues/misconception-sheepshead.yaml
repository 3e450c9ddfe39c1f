# The reply to each wrong rule about Sheepshead and the home game, and to habits carried between the games.

ace-beats-the-called-ten:
  en: "Usually {ace:the} is higher. But {called} was called, and a called ten beats {kept}."
  de: "Sonst ist {ace:the} höher. Hier ist aber {called} gerufen, und die gerufene Zehn steht über {kept:dat}."
jacks-on-top:
  en: "{high} beats {low}: all {ober:pl} rank above all {unter:pl}. In Euchre, {unter:pl} are on top, but not here."
  de: "{high} sticht {low:acc}: Alle {ober:pl} stehen über allen {unter:pl,dat}. Ganz oben stehen {unter:pl} beim Skat und beim Euchre."
only-diamonds-are-trump:
  en: "{card} is a trump too, like all {ober:pl} and {unter:pl}, whatever suit they show. This is not Bridge, where one printed suit is trump."
  de: "Auch {card} ist Trumpf, wie alle {ober:pl} und {unter:pl}, egal welche Farbe daraufsteht. Das ist anders als beim Bridge, wo nur eine Farbe Trumpf ist."
hearts-are-trump:
  en: "Look at {card} again. Here the trump suit is always {schellen}, and {herz} is a fail suit. In Schafkopf’s Sauspiel it is the other way round."
  de: "Schau dir {card:acc} noch einmal an. Hier ist immer {schellen} Trumpf, und {herz} ist eine Fehlfarbe. Im bayerischen Sauspiel ist es umgekehrt."
diamonds-are-trump:
  en: "Look at {card} again. In a Sauspiel the trump suit is {herz}, and {schellen} is a plain suit. In Sheepshead it is the other way round."
  de: "Schau dir {card:acc} noch einmal an. Im Sauspiel ist {herz} Trumpf, und {schellen} ist eine gewöhnliche Farbe. Im Sheepshead ist es umgekehrt."

partner-may-run-away:
  en: "Even with {count} {suit:adj} cards, you may lead the suit only with {called}. Running away with a lower one is a Schafkopf rule."
  de: "Auch mit {count} {suit}-Karten darfst du die Farbe nur mit {called:dat} anspielen. Das Davonlaufen aus dem Schafkopf gibt es hier nicht."
called-card-is-free:
  en: "{called} is no ordinary card yet. It must be played on the first {suit:adj} lead, even your own, and is not thrown on another suit before the last trick."
  de: "{called} ist noch keine gewöhnliche Karte. {called:pron} muss fallen, wenn {suit} zum ersten Mal angespielt wird, auch von dir, und darf vor dem letzten Stich nicht abgeworfen werden."
jack-has-duties:
  en: "{JD} makes you the partner, but binds you to nothing: play it like any other trump. Only a called card has duties."
  de: "{JD} macht dich zum Partner, verpflichtet dich aber zu nichts. {JD:pron} ist ein Trumpf wie jeder andere. Pflichten hat nur eine gerufene Karte."
under-card-keeps-its-suit:
  en: "{under} is the under card, so its face no longer matters. It counts as {suit} and as nothing else, and never wins."
  de: "{under} ist die verdeckte Karte, das Bild gilt also nicht mehr. Sie zählt nur noch als {suit} und macht nie den Stich."
no-hold-card:
  en: "You called {called}, so you must keep one {suit:adj} card until that suit is led: the hold card. A Schafkopf declarer has no such duty."
  de: "Du hast {called:acc} gerufen und musst eine {suit}-Karte behalten, bis die Farbe angespielt wird: die Haltekarte. Im Schafkopf gibt es diese Pflicht nicht."

call-any-missing-ace:
  en: "Lacking {lacking:or} is not enough: with this hand you need a fail card of the same suit, and trumps do not count."
  de: "Dass dir {lacking:or} fehlt, reicht nicht: Mit diesem Blatt brauchst du eine Fehlkarte derselben Farbe, und Trümpfe zählen nicht."
no-ace-means-alone:
  en: "You hold no fail suit without its {ace}, and in Schafkopf that would rule out a partner. Here there is still a way to call one."
  de: "Du hast keine Fehlfarbe, in der dir {ace:the} fehlt. Im Schafkopf wärst du damit gesperrt, hier kannst du trotzdem rufen."

partners-share-equally:
  en: "That is one share. There are three opponents, so the picker has two shares and the partner one. In the home game for four they would be equal."
  de: "Das ist ein Anteil. Bei drei Gegnern hat der Picker aber zwei Anteile und der Partner einen. Gleich viel haben beide nur in der Familienrunde zu viert."
declarer-takes-two-shares:
  en: "That is twice the price. A Sheepshead picker has two shares, but a Sauspiel is two against two: one share each."
  de: "Das ist der doppelte Preis. Im Sheepshead hat der Picker zwei Anteile, im Sauspiel spielen aber zwei gegen zwei: Jeder hat einen."
no-points-is-a-no-tricker:
  en: "The losers have no points, but they did take a trick. Only a side without any trick pays triple."
  de: "Die Verlierer haben keine Augen, aber einen Stich. Dreifach zahlt nur, wer gar keinen Stich hat."
losing-costs-single:
  en: "One doubling is missing. The picker’s side has lost, and at this table that counts double."
  de: "Eine Verdopplung fehlt. Die Partei des Pickers hat verloren, und das zählt an diesem Tisch doppelt."

no-trick-wins-the-leaster:
  en: "{trickless} took no trick, and at this table only a player with a trick can win. Some tables do without that rule."
  de: "{trickless} {trickless:hat|hast|haben|habt} keinen Stich, und ohne Stich gewinnt an diesem Tisch niemand. Manche Runden verzichten auf diese Regel."
blind-stays-out:
  en: "You left out the blind. It goes with the last trick, so {last} {last:gets|get} {worth} more points."
  de: "Du hast den Blinden vergessen. Er gehört zum letzten Stich, also {last:bekommt|bekommst} {last} noch {worth} Augen dazu."

any-opponent-may-crack:
  en: "You passed before {picker} picked, and that used up your chance. In Schafkopf, every defender may double."
  de: "Du hast gepasst, bevor {picker} aufgenommen hat. Damit ist deine Gelegenheit vorbei. Im Schafkopf dürfte jeder Gegenspieler Kontra geben."
