been-here:
  en: "Been here before? Enter your code"
  de: "Warst du schon mal da? Gib deinen Code ein"
note-yours:
  en: "Write down your code, so that you can get back to your progress"
  de: "Notier dir deinen Code, damit du deinen Fortschritt wiederfindest"
link: {en: "Your code for another device", de: "Dein Code für ein anderes Gerät"}

yours: {en: "Your personal code", de: "Dein persönlicher Code"}
how:
  en: "Write it down or take a photo. Enter it on another device, or when the app has a new address, and you go on where you were. Whoever knows it can see and change your progress."
  de: "Schreib ihn auf oder fotografier ihn. Gib ihn auf einem anderen Gerät ein, oder wenn die App eine neue Adresse hat, und du machst weiter, wo du warst. Wer ihn kennt, kann deinen Fortschritt sehen und ändern."
picture: {en: "QR code", de: "QR-Code"}
scan: {en: "Or scan this with your phone.", de: "Oder scann das mit dem Handy."}
local:
  en: "The address of this page works on this computer only. For a phone in the same network, start the app with `--network`, open this computer’s address on the phone, and enter the code there."
  de: "Die Adresse dieser Seite gilt nur auf diesem Rechner. Für ein Handy im selben Netz startest du die App mit `--network`, öffnest am Handy die Adresse dieses Rechners und gibst dort den Code ein."
known-to-others: {en: "Has someone else seen it?", de: "Hat ihn jemand anderes gesehen?"}
renew-line:
  en: "With a new code, the old one stops working, and all other devices are signed out. Your progress stays."
  de: "Mit einem neuen Code gilt der alte nicht mehr, und alle anderen Geräte werden abgemeldet. Dein Fortschritt bleibt."
renew: {en: "Make a new code", de: "Neuen Code erstellen"}
not-my-device: {en: "Is this not your own device?", de: "Ist das nicht dein eigenes Gerät?"}
leave-line:
  en: "Sign out when you are done. Write down **{code}** first: you need it to come back."
  de: "Melde dich ab, wenn du fertig bist. Schreib dir vorher **{code}** auf: Du brauchst den Code, um zurückzukommen."
leave: {en: "I have written it down, sign out", de: "Ist notiert, abmelden"}

new-here: {en: "New here?", de: "Neu hier?"}
why:
  en: "This browser remembers your progress by itself. A code takes it to another device, and brings it back if the browser forgets it."
  de: "Dieser Browser merkt sich deinen Fortschritt von selbst. Mit einem Code nimmst du ihn auf ein anderes Gerät mit oder holst ihn zurück, wenn der Browser ihn vergisst."
make: {en: "Show my code", de: "Meinen Code zeigen"}

have-one: {en: "Have you got a code?", de: "Hast du schon einen Code?"}
field:
  en: "The code from your other device, or from last time"
  de: "Der Code von deinem anderen Gerät oder vom letzten Mal"
enter: {en: "Find my progress", de: "Fortschritt suchen"}
misshapen:
  en: "A code has {length} letters and digits, in two groups. Please check yours."
  de: "Ein Code hat {length} Buchstaben und Ziffern in zwei Gruppen. Bitte prüf deinen."
of-a-class:
  en: "Your personal code has {length} letters and digits. If this is a class code, enter it under Home, Class."
  de: "Dein persönlicher Code hat {length} Buchstaben und Ziffern. Einen Klassencode gibst du unter Start, Klasse ein."
unknown:
  en: "Nobody here has this code. Please check it. A code works only with the server that gave it to you."
  de: "Diesen Code hat hier niemand. Bitte prüf ihn. Ein Code gilt nur bei dem Server, von dem du ihn hast."
too-many:
  en: "Too many wrong codes were tried. Please wait a minute."
  de: "Es wurden zu viele falsche Codes versucht. Bitte warte eine Minute."
in-use:
  en: "This code leads to the progress that you already have here."
  de: "Dieser Code führt zu dem Fortschritt, den du hier schon hast."

found: {en: "This code leads to saved progress.", de: "Dieser Code führt zu gespeichertem Fortschritt."}
found-named: {en: "This code leads to the profile “{name}”.", de: "Dieser Code führt zum Profil „{name}“."}
holds: {en: "It holds {things}.", de: "Darin: {things}."}
holds-nothing:
  en: "It holds no answers or deals yet."
  de: "Darin gibt es noch keine Antworten oder Spiele."
answers: {en: "{count:grouped} {count:answer|answers}", de: "{count:grouped} {count:Antwort|Antworten}"}
deals: {en: "{count:grouped} {count:deal|deals} begun", de: "{count:grouped} {count:begonnenes Spiel|begonnene Spiele}"}
tables: {en: "{count} {count:table|tables} of your own", de: "{count} {count:eigener Tisch|eigene Tische}"}
classes_taught: {en: "{count} {count:class|classes} that you teach", de: "{count} {count:Klasse|Klassen}, die du leitest"}
classes_joined: {en: "your place in {count} {count:class|classes}", de: "dein Platz in {count} {count:Klasse|Klassen}"}
studies: {en: "{count} {count:study|studies}", de: "{count} {count:Studie|Studien}"}
only-your-own:
  en: "Go on only if the code is your own. Everybody who has it shares the same progress."
  de: "Mach nur weiter, wenn es dein eigener Code ist. Alle, die ihn haben, teilen denselben Fortschritt."
here-too: {en: "This browser has progress too.", de: "Auch in diesem Browser ist schon Fortschritt gespeichert."}
join: {en: "It is mine: put both together", de: "Der ist von mir: beides zusammenlegen"}
switch: {en: "Keep it apart", de: "Getrennt aufheben"}
hands-over-classes:
  en: "The classes that you teach here then belong to the code that you have entered. Whoever knows it sees your pupils’ work."
  de: "Die Klassen, die du hier leitest, gehören dann zu dem Code, den du eingegeben hast. Wer ihn kennt, sieht die Ergebnisse deiner Teilnehmer."
earlier:
  en: "This browser’s progress stays under the code **{code}**. Write it down before you go on."
  de: "Der Fortschritt dieses Browsers bleibt unter dem Code **{code}**. Schreib ihn auf, bevor du weitermachst."
taken:
  en: "The code worked. You go on here with its progress."
  de: "Der Code hat geklappt. Du machst hier mit seinem Fortschritt weiter."
go-on: {en: "Go on with this code", de: "Mit diesem Code weitermachen"}
cancel: {en: "Cancel", de: "Abbrechen"}
