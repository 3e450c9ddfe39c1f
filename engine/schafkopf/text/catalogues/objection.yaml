# What speaks against the worse {card} of two. No sentence names the better one.

does-worse:
  en: "Another card does better here than {card}."
  de: "Eine andere Karte bringt hier mehr als {card}."

# A lead

seeks-own:
  en: "{card} opens your own side’s called suit while an opponent may still hold a trump: {called} may be trumped."
  de: "Mit {card:dat} spielst du die eigene gerufene Farbe an, solange ein Gegner noch Trumpf haben kann. {called} kann gestochen werden."
does-not-seek:
  en: "{card} leaves {called} in peace. Once the trumps are drawn, nobody can trump it."
  de: "{card} lässt {called:acc} in Ruhe. Sind die Trümpfe erst gezogen, ist es zum Stechen zu spät."
seeks-too-cheaply:
  en: "{card} seeks {called} too, but adds {points} points. If your side trumps, you want more in the trick."
  de: "Auch {card} sucht {called:acc}, bringt aber {points} Augen. Sticht jemand aus deiner Partei, soll mehr im Stich liegen."
seeks-too-dearly:
  en: "{card} seeks {called} too, but its {points} points are lost unless your side trumps."
  de: "Auch {card} sucht {called:acc}, aber die {points} Augen sind weg, wenn niemand aus deiner Partei sticht."
exposes-called:
  en: "You hold {count} cards of the suit, so an opponent may well have none and trump {card}."
  de: "Du hast {count} Karten der Farbe. Gut möglich, dass ein Gegner frei ist und {card:acc} sticht."
can-be-caught:
  en: "{top} is still out, and can catch {card} with all its points."
  de: "{top} ist noch draußen und kann {card:acc} samt Augen fangen."
not-the-top:
  en: "{top} can beat {card}. You hold a higher card, which it cannot beat."
  de: "{top} ist höher als {card}. Du hast eine Karte, die noch darüber steht."
nothing-to-draw:
  en: "The opponents have no trumps left, so {card} draws none of theirs."
  de: "Die Gegner haben keinen Trumpf mehr, {card} zieht ihnen also keinen."
draws-for-them:
  en: "{card} is a trump. Drawing trumps is what the declarer wants, and you would do it for him."
  de: "{card} ist Trumpf. Trumpf ziehen will der Spielmacher, und du nimmst ihm die Arbeit ab."
  american:
    en: "{card} is a trump. Drawing trumps is what the picker wants, and you would do it for him."
    de: "{card} ist Trumpf. Trumpf ziehen will der Picker, und du nimmst ihm die Arbeit ab."
loses-the-lead:
  en: "{top} is still out and can beat {card}. Another suit does better here."
  de: "{top} ist noch draußen und kann {card:acc} überstechen. Eine Farbkarte bringt hier mehr."
spends-a-trump:
  en: "{card} takes this trick, but is worth more in a later one."
  de: "{card} macht diesen Stich, ist aber in einem späteren mehr wert."
draws-nothing:
  en: "{card} draws no trump, and an opponent who still has one can use it on your side’s best cards."
  de: "{card} zieht keinen Trumpf. Hat ein Gegner noch einen, kann er damit eure besten Farbkarten stechen."
into-a-void:
  en: "{who} {who:has|have} no {suit} left, and may trump {card} or throw away a loser."
  de: "{who} {who:hat|hast|haben} kein {suit} mehr und {who:kann|kannst|können} {card:acc} stechen oder billig abwerfen."
spares-his-trumps:
  en: "With {card}, {who} may be able to follow. You hold a suit that {who} can only win by spending a trump."
  de: "Auf {card:acc} kann {who} vielleicht zugeben. Du hast eine Farbe, in der {who} nur mit einem Trumpf gewinnt."
top-card-waits:
  en: "{top} is still out and beats {card}. In another suit you hold the highest card."
  de: "{top} ist noch draußen und höher als {card}. In einer anderen Farbe hast du die höchste Karte."
long-up-to-him:
  en: "{who} plays last, and {card} is one of your {count} {suit:adj} cards. The more you hold, the likelier the suit is to be trumped."
  de: "{who} sitzt hinten, und {card} ist eine deiner {count} {suit}-Karten. Je mehr du davon hast, desto eher wird die Farbe gestochen."
short-through-him:
  en: "{who} does not play last, and {card} is not from your longest suit. Your friends behind may well have to follow it."
  de: "{who} sitzt nicht hinten, und {card} kommt nicht aus deiner längsten Farbe. Gut möglich, dass deine Leute dahinter zugeben müssen."
other-suit:
  en: "With {card} you lead {suit}, and another lead does better here."
  de: "Mit {card:dat} bringst du {suit}, und ein anderes Ausspiel ist hier besser."

# Going over

over-a-friend:
  en: "{who} is on your side and holds the trick. {card} would only take it from a friend."
  de: "{who} gehört zu dir und hat den Stich. Mit {card:dat} nimmst du ihn nur der eigenen Partei weg."
may-be-beaten:
  en: "{who:or} still plays after you, and may beat {card}."
  de: "{who:or} kommt noch nach dir und kann vielleicht über {card:acc}."
spent-on-little:
  en: "This trick shows {points} points, and {card} can do more for you later."
  de: "Im Stich liegen {points} Augen, und {card} kann später mehr für dich tun."
higher-than-needed:
  en: "{card} is higher than it need be, and you may miss it later."
  de: "{card} ist höher als nötig und kann dir später fehlen."
brings-less:
  en: "{card} goes over, and adds {points} points of its own. Another card goes over and adds more."
  de: "{card} kommt drüber und bringt selbst {points} Augen mit. Eine andere Karte reicht auch und bringt mehr."
fatter-would-do:
  en: "{card} is higher than it need be. A lower card goes over too, and brings its own points."
  de: "{card} ist höher als nötig. Eine niedrigere Karte kommt auch darüber und bringt eigene Augen mit."

# Staying under

lets-it-go:
  en: "{card} leaves {best} on top of a trick that holds {points} points. You can go over it."
  de: "{card} lässt {best:acc} oben, und im Stich liegen {points} Augen. Du kämst drüber."
leaves-it-open:
  en: "{card} leaves {best} on top, and {who:or} may still beat that."
  de: "{card} lässt {best:acc} oben, und {who:or} kann vielleicht noch darüber."
leaves-the-lead:
  en: "After {card}, {who} leads to the next trick. Here it is better to lead yourself."
  de: "Nach {card:dat} spielt {who} zum nächsten Stich aus. Hier spielst du besser selbst aus."
wastes-a-trump:
  en: "{card} is a trump, but too low for this trick. You would throw it away for nothing."
  de: "{card} ist Trumpf, kommt hier aber nicht drüber. Du gibst einen Trumpf umsonst her."
feeds-a-foe:
  en: "{who} is against you and holds the trick, and {card} adds {points} points to it."
  de: "{who} spielt gegen dich und hat den Stich, und mit {card:dat} gibst du noch {points} Augen dazu."
not-safe:
  en: "This trick is not safely your side’s, and {card} puts {points} points into it."
  de: "Der Stich gehört nicht sicher euch, und mit {card:dat} gibst du {points} Augen hinein."
safe-but-lean:
  en: "This trick is safely your side’s, and {card} adds {points} points. You can give more."
  de: "Der Stich gehört sicher euch, und {card} bringt {points} Augen. Du kannst mehr geben."
likely-but-lean:
  en: "This trick will probably go to your side, and {card} adds {points} points. You can give more."
  de: "Der Stich geht wahrscheinlich an euch, und {card} bringt {points} Augen. Du kannst mehr geben."

# What a card would be worth later

bares-the-ten:
  en: "Without {card}, {ten} is left bare, and a higher card can catch it."
  de: "Ohne {card:acc} steht {ten} blank und kann gefangen werden."
gives-up-the-top:
  en: "Nobody else holds a higher card of its kind than {card}. Keep it for a trick of its own."
  de: "Niemand sonst hat eine höhere Karte dieser Art als {card:acc}. Heb {card:pron,acc} für einen eigenen Stich auf."
makes-no-void:
  en: "{card} rids you of no suit. Another card would, and then you could trump that suit."
  de: "Mit {card:dat} wirst du keine Farbe los. Mit einer anderen Karte schon, und dann könntest du dort stechen."
points-stay-home:
  en: "{card} puts {points} points into this trick. Here it pays to risk more."
  de: "Mit {card:dat} gibst du {points} Augen in diesen Stich. Hier lohnt es sich, mehr zu riskieren."
keep-it:
  en: "{card} is of more use in your hand than in this trick."
  de: "{card} nützt dir auf der Hand mehr als in diesem Stich."
