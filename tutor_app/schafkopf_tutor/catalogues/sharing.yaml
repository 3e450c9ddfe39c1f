link:
  en: "**Would a friend do better?** This link deals the same cards, in your seat. It says nothing about you or how you played."
  de: "**Macht es jemand besser?** Dieser Link gibt dieselben Karten, auf deinem Platz. Über dich und dein Spiel verrät er nichts."
link-local:
  en: "The app runs on your computer. Your friend pastes the link into their own app, under “Bring a game”."
  de: "Die App läuft auf deinem Rechner. Wer den Link bekommt, fügt ihn in der eigenen App unter „Spiel mitbringen“ ein."
link-loopback:
  en: "“{host}” works only on this computer. Replace it in the link with the address at which the others open the app."
  de: "„{host}“ gilt nur auf diesem Rechner. Ersetz das im Link durch die Adresse, unter der die anderen die App öffnen."
link-later:
  en: "Once the deal is over, a link can give a friend the same cards."
  de: "Ist das Spiel zu Ende, kannst du dieselben Karten mit einem Link weitergeben."
link-unknown:
  en: "There is no link to these cards, since not all of them are known."
  de: "Zu diesen Karten gibt es keinen Link, weil nicht alle bekannt sind."
export: {en: "Export this game", de: "Spiel exportieren"}
export-help:
  en: "A small file with all cards and moves. “Bring a game” and the commands read it."
  de: "Eine kleine Datei mit allen Karten und Zügen. „Spiel mitbringen“ und die Befehle lesen sie."
file-name: {en: "game", de: "spiel"}

invited: {en: "Someone has dealt you a hand", de: "Jemand hat dir Karten gegeben"}
invited-line:
  en: "Play the same cards as your friend did, in seat {number}, against the bots. Then compare. The rules: {table}."
  de: "Spiel dieselben Karten auf Platz {number} gegen die Bots. Dann könnt ihr vergleichen. Die Regeln: {table}."
face-down:
  en: "At this table you may double the game on your first cards. You see the rest after that."
  de: "An diesem Tisch darfst du nach den ersten Karten legen, also das Spiel verdoppeln. Den Rest siehst du danach."
play: {en: "Play these cards", de: "Diese Karten spielen"}
mangled:
  en: "This link is incomplete or has been changed. Copy all of it, or ask for it again."
  de: "Dieser Link ist unvollständig oder wurde verändert. Kopiere ihn ganz oder lass ihn dir noch einmal schicken."
newer:
  en: "This link comes from a newer version of the app. Update the app to open it."
  de: "Dieser Link stammt aus einer neueren Version der App. Aktualisiere die App, um ihn zu öffnen."

qr: {en: "QR code of the link", de: "QR-Code des Links"}
only-here:
  en: "So far only this computer can open the link."
  de: "Bisher kann nur dieser Rechner den Link öffnen."
open-network: {en: "Open to the home network", de: "Fürs Heimnetz öffnen"}
network-note:
  en: "Everybody on your Wi-Fi can then use the app as a guest, until you stop it. Your profiles stay private. If your firewall asks, let the app through."
  de: "Dann können alle in deinem WLAN die App als Gast nutzen, bis du sie beendest. Deine Profile bleiben privat. Wenn die Firewall fragt, lass die App durch."
network-by-host:
  en: "Only this computer can open the link. For other devices, the app must be started with `--network`."
  de: "Nur dieser Rechner kann den Link öffnen. Für andere Geräte muss die App mit `--network` gestartet werden."
no-network:
  en: "This computer is not on a home network, so only its own browsers can open the link. Connect it to your Wi-Fi, and reload the page."
  de: "Dieser Rechner ist in keinem Heimnetz, also können nur seine eigenen Browser den Link öffnen. Verbinde ihn mit deinem WLAN und lade die Seite neu."
network-refused:
  en: "The app cannot listen at {host}: {cause}"
  de: "Die App kann unter {host} nicht starten: {cause}"
