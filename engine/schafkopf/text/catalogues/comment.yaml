# Comments are about other players, so `who` is never "you" unless both forms are given.
double:
  en: "{who} doubles the value after seeing {count} cards. That suggests high trumps."
  de: "{who} legt nach den ersten {count} Karten: Das Spiel zählt doppelt. Das spricht für hohe Trümpfe."
no-double:
  en: "{who} does not double."
  de: "{who} legt nicht."
pass:
  en: "{who} passes. That suggests few trumps, or no {ace} to call."
  de: "{who} passt. Das spricht für wenige Trümpfe, oder es lässt sich niemand rufen."
pass-later:
  en: "{who} passes. To play now would take at least {level:a}."
  de: "{who} passt. Zum Spielen wäre jetzt mindestens {level:a} nötig."
volunteer:
  en: "{who} wants to play. That suggests many trumps; the game is named later."
  de: "{who} möchte spielen. Das spricht für viele Trümpfe; das Spiel wird erst später angesagt."
offer:
  en: "{who} offers a Hochzeit, and so has exactly one trump. Nobody can bid a Sauspiel; a single game comes first."
  de: "{who} bietet eine Hochzeit an, hat also genau einen Trumpf. Niemand kann mehr ein Sauspiel melden; ein Alleinspiel geht vor."
no-offer:
  en: "{who} offers no Hochzeit."
  de: "{who} bietet keine Hochzeit an."
take:
  en: "{who} takes the trump and plays with {other}. The other two defend."
  de: "{who} nimmt die Hochzeit und spielt mit {other:dat}. Die beiden anderen sind die Gegenspieler."
takes-yours:
  en: "{who} takes your trump, so you two are partners. That suggests many trumps."
  de: "{who} nimmt deinen Trumpf, ihr spielt also zusammen. Das spricht für viele Trümpfe."
no-take:
  en: "{who} does not take the card. That suggests no great strength in trumps."
  de: "{who} nimmt die Hochzeit nicht. Das spricht gegen viele hohe Trümpfe."
give-back:
  en: "{who} gives a card back, face down. It is not a trump."
  de: "{who} gibt verdeckt eine Karte zurück. Sie ist kein Trumpf."
gives-you:
  en: "{who} gives you {card}. Only you two know that."
  de: "{who} gibt dir {card:acc}. Das wisst nur ihr beide."
volunteer-after-an-offer:
  en: "{who} wants to play alone, at least {level:a}. So there will be no Hochzeit."
  de: "{who} möchte allein spielen, mindestens {level:a,acc}. Aus der Hochzeit wird also nichts."
volunteer-later:
  en: "{who} wants to play too, and so promises at least {level:a}."
  de: "{who} möchte auch spielen und verspricht damit mindestens {level:a,acc}."
bid:
  en: "{who} offers {level:a}. To keep the game, {other} must play one too, or something higher."
  de: "{who} bietet {level:a,acc}. Um das Spiel zu behalten, {other:muss|musst} {other} mindestens so hoch spielen."
hold:
  en: "{who} says “I play myself”, and so promises at least {level:a}. At equal rank the earlier seat wins."
  de: "{who} sagt „Ich spiele selbst“ und verspricht damit mindestens {level:a,acc}. Bei gleichem Rang geht vor, wer weiter vorn sitzt."
give-up:
  en: "{who} goes no higher, but probably still holds good cards."
  de: "{who} geht nicht höher, hat aber wohl trotzdem gute Karten."
pick:
  en: "{who} picks up the blind. That suggests several trumps, with {ober:a} or two."
  de: "{who} nimmt den Blinden. Das spricht für mehrere Trümpfe, darunter wohl {ober:a}."
blitz:
  en: "{who} picks and blitzes, showing {queens}. The hand counts double, and nobody else can hold those two."
  de: "{who} nimmt auf und blitzt mit {queens:dat}. Das Spiel zählt doppelt, und niemand sonst kann diese beiden haben."
forced-pick:
  en: "{who} has to pick, since all the others have passed. That says nothing about the hand."
  de: "{who} muss aufnehmen, weil alle anderen gepasst haben. Über das Blatt verrät das nichts."
no-pick:
  en: "{who} passes. That suggests few trumps, or only low ones."
  de: "{who} passt. Das spricht für wenige oder nur kleine Trümpfe."

calls:
  en: "{who} calls {called}: its holder is the secret partner. The call shows that {who} has at least one {suit:adj} card."
  de: "{who} ruft {called:acc}: Wer {called:pron,acc} hat, ist heimlich Partner. Der Ruf zeigt, dass {who} selbst {suit} hat."
pass-to-a-muss:
  en: "Everyone has passed. {other} {other:holds|hold} {EO} and must play: a Muss, in which there is no Kontra."
  de: "Alle haben gepasst. {other} {other:hat|hast} {EO:acc} und {other:muss|musst} spielen: ein Muss-Spiel, ohne Kontra."
muss-ace:
  en: "{who} calls {called}: its holder is the secret partner. In a Muss, that does not prove that {who} has any {suit}."
  de: "{who} ruft {called:acc}: Wer {called:pron,acc} hat, ist heimlich Partner. Im Muss-Spiel beweist das nicht, dass {who} selbst {suit} hat."
muss-ten:
  en: "{who} calls {called}: its holder is the secret partner. So {who} has {EA}, {GA} and {SA}."
  de: "{who} ruft {called:acc}: Wer {called:pron,acc} hat, ist heimlich Partner. {who} hat also {EA:acc}, {GA:acc} und {SA:acc}."
muss-king:
  en: "{who} calls {called}: its holder is the secret partner. So {who} has the {ace} and the ten of every side suit."
  de: "{who} ruft {called:acc}: Wer {called:pron,acc} hat, ist heimlich Partner. {who} hat also {ace} und Zehn in allen drei Farben."
calls-you:
  en: "{who} calls {called}. You hold it, so you are the secret partner."
  de: "{who} ruft {called:acc}. Du hast {called:pron,acc}, also bist du heimlich Partner."
calls-under:
  en: "{who} calls {called} “under”: {who} has no {suit}, so a face-down card will stand in for one."
  de: "{who} ruft {called:acc}, hat aber keine {suit}-Karte. Eine verdeckte Karte springt dafür ein."
calls-ten:
  en: "{who} calls {called}: its holder is the secret partner. So {who} had all three fail {ace:pl}."
  de: "{who} ruft {called:acc}: Wer sie hat, ist heimlich Partner. {who} hatte also alle drei Fehl-{ace:pl}."
calls-trump:
  en: "{who} picked, and whoever holds {called} is the partner. The first trump lead brings it out."
  de: "Partner von {who:dat} ist, wer {called:acc} hat. Beim ersten Trumpf-Ausspiel muss {called:pron} fallen."
jack:
  en: "{who} plays with whoever holds {JD}. If {who} has it, {who} is secretly alone."
  de: "{who} spielt mit dem, der {JD:acc} hat. Hat {who} ihn selbst, ist es heimlich ein Alleinspiel."
jack-is-yours:
  en: "{who} plays with whoever holds {called}. You hold it, so you are the secret partner."
  de: "{who} spielt mit dem, der {called:acc} hat. Du hast ihn, also bist du heimlich Partner."
alone:
  en: "{who} plays alone. All the others are on one side, and need 60 points together."
  de: "{who} spielt allein. Alle anderen halten zusammen und brauchen gemeinsam 60 Augen."
single:
  en: "{who} plays {game:a}, alone against three. Trumps are {trumps}."
  de: "{who} spielt {game:a,acc}, allein gegen drei. Trumpf sind {trumps}."
tout:
  en: "{who} plays {game:a} and must take every trick. Trumps are {trumps}."
  de: "{who} spielt {game:a,acc} und muss jeden Stich machen. Trumpf sind {trumps}."
trump-ranks: {en: "only the four {ranks:pl}", de: "nur die vier {ranks:pl}"}
trump-ranks-and-suit: {en: "the {ranks:pl}, then {suit}", de: "die {ranks:pl}, danach {suit}"}
bettel:
  en: "{who} plays a Bettel and must take no trick. There are no trumps, and the ten ranks below {unter:the}."
  de: "{who} spielt einen Bettel und darf keinen Stich machen. Es gibt keinen Trumpf, und die Zehn steht unter {unter:the,dat}."
sie:
  en: "{who} shows a Sie: nothing but the highest trumps. That wins at once."
  de: "{who} zeigt einen Sie: nur die höchsten Trümpfe. Das gewinnt sofort."
bury:
  en: "{who} buries {count} cards. Pickers like to bury points, and whole fail suits."
  de: "{who} drückt {count} Karten. Gedrückt werden gern Augen und ganze Fehlfarben."
lay-under:
  en: "{who} lays one card face down. It counts as {suit}, and can never win a trick."
  de: "{who} legt eine Karte verdeckt ab. Sie zählt als {suit} und kann nie einen Stich machen."
kontra:
  en: "{who} says {call} and doubles the value. So {who} is a defender, probably with high trumps."
  de: "{who} gibt {call}: Das Spiel zählt doppelt. {who} ist also Gegenspieler, wohl mit hohen Trümpfen."
  american:
    en: "{who} says “{call}” and doubles the value. So {who} is an opponent, probably with high trumps."
    de: "{who} gibt {call}: Das Spiel zählt doppelt. {who} ist also Gegner, wohl mit hohen Trümpfen."
kontra-single:
  en: "{who} says {call} and doubles the value, expecting the declarer to lose."
  de: "{who} gibt {call}: Das Spiel zählt doppelt. {who} rechnet damit, dass der Spielmacher verliert."
  american:
    en: "{who} says “{call}” and doubles the value, expecting the picker to lose."
    de: "{who} gibt {call}: Das Spiel zählt doppelt. {who} rechnet damit, dass der Picker verliert."
retour:
  en: "{who} answers with {call} and doubles the value again. That suggests a very strong hand."
  de: "{who} antwortet mit {call} und verdoppelt noch einmal. Das spricht für ein sehr starkes Blatt."
retour-partner:
  en: "{who} answers with {call} and doubles the value again. Only one side may do that, so {who} is the partner."
  de: "{who} antwortet mit {call} und verdoppelt noch einmal. Das darf nur eine Partei, also ist {who} der Partner."
no-kontra:
  en: "{who} does not double."
  de: "{who} verdoppelt nicht."

last-card:
  en: "{who} has only {card} left."
  de: "{who} hat nur noch {card:acc}."
under:
  en: "{who} plays the face-down card. It cannot win, and only the trick’s winner sees it."
  de: "{who} spielt die verdeckte Karte. Sie macht nie den Stich, und nur wer den Stich macht, sieht sie."
own-jack:
  en: "{who} has {card} after all, and so is playing alone."
  de: "{who} hat {card:acc} selbst und spielt also allein."
called-falls:
  en: "{who} plays the called card, {card}. So {who} is the partner."
  de: "{who} gibt die gerufene Karte zu, {card:acc}. {who} ist also der Partner."
shows-partner:
  en: "{who} plays {card}, and so turns out to be the partner."
  de: "{who} spielt {card:acc} und zeigt sich damit als Partner."
kept-ace:
  en: "{who} plays {card}, as the call demands. In this trick {called} beats it."
  de: "{who} spielt {card:acc}, wie es der Ruf verlangt. In diesem Stich ist {called} höher."

seeks-your-card:
  en: "{who} leads {card}. That is the called suit: {who} is looking for {called}, which you hold."
  de: "{who} spielt mit {card:dat} die gerufene Farbe an und sucht damit {called:acc}, also deine Karte."
runs-away:
  en: "{who} is the partner and leads {card}, keeping {called} back. That is running away: {called} no longer has to fall when the suit is led."
  de: "{who} ist Partner, spielt {card:acc} aus und behält {called:acc}. Das heißt Davonlaufen: Danach muss {called} nicht mehr fallen, wenn die Farbe kommt."
seeks-own-card:
  en: "{who} leads {card}. That is the called suit, so the partner should now show with {called}."
  de: "{who} spielt mit {card:dat} selbst die gerufene Farbe an. Jetzt sollte sich der Partner mit {called:dat} zeigen."
seeks:
  en: "{who} leads the called suit with {card}, to force out {called} while it may still be trumped."
  de: "{who} spielt mit {card:dat} die gerufene Farbe an. {called} soll fallen, solange {called:pron} noch gestochen werden kann."
seeks-unknown:
  en: "{who} leads {card}. Leading the called suit is meant to force out {called}; that is usually a defender."
  de: "{who} spielt {card:acc} aus. Wer die gerufene Farbe anspielt, sucht {called:acc} und ist meist Gegenspieler."
  american:
    en: "{who} leads {card}. Leading the called suit forces out {called}; that is an opponent’s play."
    de: "{who} spielt {card:acc} aus. Wer die gerufene Farbe anspielt, sucht {called:acc} und ist Gegner."
first-trump-lead:
  en: "{who} leads {card}. It is the first trump lead, so the partner must now show with {called}."
  de: "{who} spielt mit {card:dat} zum ersten Mal Trumpf an. Jetzt muss sich der Partner mit {called:dat} zeigen."
leads-last-trumps:
  en: "{who} leads {card}. It was the last trump in play."
  de: "{who} spielt {card:acc} aus, den letzten Trumpf im Spiel."
leads-trump-unknown:
  en: "{who} leads {card}, a trump. Drawing trumps helps the declarer, so that suggests the partner."
  de: "{who} spielt mit {card:dat} Trumpf an. Das hilft dem Spielmacher und spricht für den Partner."
  american:
    en: "{who} leads {card}, a trump. Drawing trump helps the picker, so that suggests the partner."
    de: "{who} spielt mit {card:dat} Trumpf an. Das hilft dem Picker und spricht für den Partner."
leads-top-trump:
  en: "{who} leads {card}, the highest trump left. It must win, and everyone who still has a trump must play one."
  de: "{who} spielt {card:acc} aus, den höchsten Trumpf im Spiel. Der Stich ist sicher, und wer Trumpf hat, muss zugeben."
draws-trumps:
  en: "{who} draws trumps with {card}. The fewer the other side keeps, the less it can trump later."
  de: "{who} zieht mit {card:dat} Trumpf. Je weniger die andere Partei behält, desto weniger kann sie später stechen."
leads-trump-defender:
  en: "{who} leads {card}, a trump. From this side that is rare: it suggests strong trumps, or no better lead."
  de: "{who} spielt mit {card:dat} Trumpf an. Für diese Partei ist das ungewöhnlich: Es spricht für starke Trümpfe, oder es gab nichts Besseres."
leads-into-void:
  en: "{who} leads {card}. Not everyone has {led} any more, so this trick may be trumped."
  de: "{who} spielt {card:acc} aus. Nicht mehr alle haben {led}, der Stich kann also gestochen werden."
leads-top-side:
  en: "{who} leads {card}, the highest {led:adj} card left. Only a trump can beat it."
  de: "{who} spielt {card:acc} aus, die höchste {led}-Karte im Spiel. Nur ein Trumpf kommt darüber."
leads-side-unknown:
  en: "{who} leads {card} rather than a trump. That is more like a defender."
  de: "{who} spielt {card:acc} aus und keinen Trumpf. Das passt eher zu einem Gegenspieler."
  american:
    en: "{who} leads {card} rather than a trump. That is more like an opponent."
    de: "{who} spielt {card:acc} aus und keinen Trumpf. Das passt eher zu einem Gegner."
leads-side:
  en: "{who} leads {card}. A higher {led:adj} card may still be out, so the lead will probably pass on."
  de: "{who} spielt {card:acc} aus. In {led} kann noch Höheres kommen, der Stich geht also wohl an jemand anderen."

overtakes:
  en: "{who} beats {best} with {card}."
  de: "{who} geht mit {card:dat} über {best:acc}."
overtakes-safely:
  en: "{who} beats {best} with {card}. No higher trump is left."
  de: "{who} geht mit {card:dat} über {best:acc}. Einen höheren Trumpf gibt es nicht mehr."
trumps:
  en: "{who} has no {led} left, and trumps with {card}."
  de: "{who} hat keine {led}-Karte mehr und sticht mit {card:dat}."
overtrumps:
  en: "{who} has no {led} either, and beats {best} with {card}."
  de: "{who} hat auch keine {led}-Karte mehr und übersticht {best:acc} mit {card:dat}."
follows-under:
  en: "{who} follows suit with {card}."
  de: "{who} gibt {card:acc} zu."
smears:
  en: "{who} smears {card}: points for {holder}, on the same side."
  de: "{who} schmiert {card:acc}: Augen für {holder:acc} und die eigene Partei."
  american:
    en: "{who} schmears {card}: points for {holder}, on the same side."
    de: "{who} schmiert {card:acc}: Augen für {holder:acc} und die eigene Partei."
smears-void:
  en: "{who} has no {led} left, and smears {card}: points for {holder}, on the same side."
  de: "{who} kann {led} nicht mehr zugeben und schmiert {card:acc}: Augen für {holder:acc} und die eigene Partei."
  american:
    en: "{who} has no {led} left, and schmears {card}: points for {holder}, on the same side."
    de: "{who} kann {led} nicht mehr zugeben und schmiert {card:acc}: Augen für {holder:acc} und die eigene Partei."
loses-fat:
  en: "{who} puts {card} on a trick that the other side holds. That suggests no cheaper {led:adj} card, or hope in a later player."
  de: "{who} gibt {card:acc} in einen Stich der anderen Partei. Entweder gab es in {led} nichts Billigeres, oder {who} hofft, dass die eigene Partei ihn noch holt."
loses-fat-void:
  en: "{who} has no {led} left, and puts {card} on a trick that the other side holds."
  de: "{who} kann {led} nicht mehr zugeben und gibt {card:acc} in einen Stich, der bei der anderen Partei liegt."
fat-unknown:
  en: "{who} adds {card} to {holder:poss} trick. That suggests the same side, unless {who} had no choice."
  de: "{who} gibt {holder:dat} {card:acc} in den Stich. Das spricht für dieselbe Partei, oder es ging nicht anders."
fat-unknown-void:
  en: "{who} has no {led} left, and adds {card} to {holder:poss} trick. That suggests the same side."
  de: "{who} kann {led} nicht mehr zugeben und gibt {holder:dat} {card:acc} in den Stich. Das spricht für dieselbe Partei."
no-trumps:
  en: "{who} plays {card} on a trump lead, and so has no trumps left."
  de: "{who} wirft auf Trumpf {card:acc} ab, hat also keinen Trumpf mehr."
discards:
  en: "{who} has no {led} left, and throws off {card}."
  de: "{who} hat keine {led}-Karte mehr und wirft {card:acc} ab."
follows-friend:
  en: "{who} follows with {card}, and leaves the trick to {holder}, on the same side."
  de: "{who} gibt {card:acc} zu und lässt den Stich bei {holder:dat}, also bei der eigenen Partei."
follows:
  en: "{who} follows with {card}, and cannot or will not beat {best}."
  de: "{who} gibt {card:acc} zu und kann oder will nicht über {best:acc}."

duck-leads:
  en: "{who} leads {card}, and hopes that someone else must take the trick."
  de: "{who} spielt {card:acc} aus und hofft, dass jemand anderes den Stich nehmen muss."
duck-leads-top:
  en: "{who} leads {card}, the highest {led:adj} card left, and will probably have to take the trick."
  de: "{who} spielt {card:acc} aus, die höchste {led}-Karte im Spiel, und wird den Stich wohl nehmen müssen."
duck-takes:
  en: "{who} takes the trick with {card}, and is rid of a high card."
  de: "{who} nimmt den Stich mit {card:dat} und ist damit eine hohe Karte los."
duck-goes-over:
  en: "{who} goes over {best} with {card}, and risks taking the trick."
  de: "{who} geht mit {card:dat} über {best:acc} und riskiert, den Stich zu bekommen."
duck-stays-under:
  en: "{who} ducks under {best} with {card}."
  de: "{who} bleibt mit {card:dat} unter {best:dat}."
duck-gives-points:
  en: "{who} stays under {best}, and unloads {card}: more points for whoever takes this trick."
  de: "{who} bleibt unter {best:dat} und lädt {card:acc} ab: mehr Augen für den, der diesen Stich bekommt."
duck-dumps:
  en: "{who} has no {led} left, and gets rid of {card}, a dangerous card."
  de: "{who} kann {led} nicht mehr zugeben und wird {card:acc} los, eine gefährliche Karte."
duck-sheds:
  en: "{who} has no {led} left, and throws off {card}."
  de: "{who} kann {led} nicht mehr zugeben und wirft {card:acc} ab."

ran-away:
  en: "{called} did not fall. So {who} ran away with it, and is the partner."
  de: "{called} ist nicht gefallen. {who} ist also davongelaufen und ist der Partner."
only-holder:
  en: "Only {who} can still hold {called}, so {who} is the partner."
  de: "Nur {who} kann {called:acc} noch haben und ist also der Partner."
trick:
  en: "{who} {who:takes|take} the trick, with {points} {points:point|points}."
  de: "{who} {who:macht|machst} den Stich, mit {points} {points:Auge|Augen}."
trick-with-under:
  en: "{who} {who:takes|take} the trick: {points} {points:point|points}, and the face-down card."
  de: "{who} {who:macht|machst} den Stich: {points} {points:Auge|Augen} und die verdeckte Karte."
