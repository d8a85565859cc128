messages:
  # cards
  "on": an
  "off": aus
  private: Privat
  nothing_saved: Es wurde nichts gespeichert.
  button.confirm: Bestätigen
  button.confirm_all: Alle {1} bestätigen
  button.cancel: Abbrechen
  button.category: Kategorie
  button.account: Konto
  button.back: Zurück
  button.retry: Erneut versuchen
  button.undo: Rückgängig
  button.always: Immer {1} nehmen
  button.open: "{1} öffnen"
  button.more: Mehr
  button.total: Summe
  button.new_household: Neuer Haushalt
  kind.expense: Ausgabe
  kind.income: Einnahme
  kind.refund: Erstattung
  kind.transfer: Umbuchung
  kind.loan: Darlehen
  kind.repayment: Rückzahlung
  kind.adjustment: Saldokorrektur
  entry.settles: "{1} hat an {2} gezahlt"
  entry.lent: Verliehen an {1}
  entry.borrowed: Geliehen von {1}
  entry.repaid_by: Zurückgezahlt von {1}
  entry.repaid_to: Zurückgezahlt an {1}
  entry.shared: "Geteilt: {1}"
  entry.paid_by: bezahlt von {1}
  entry.refund_of: Erstattung zu {1}
  entry.rate: "Kurs ({1}) vom {2}: 1 {3} = {4}"
  batch.added.one: "{1} Eintrag"
  batch.added.other: "{1} Einträge"
  batch.changed.one: "{1} Änderung"
  batch.changed.other: "{1} Änderungen"
  batch.removed.one: "{1} Eintrag entfernt"
  batch.removed.other: "{1} Einträge entfernt"
  batch.out: "{1} Ausgang"
  batch.in: "{1} Eingang"
  card.file: alle-zeilen.txt
  card.see_file: Die Datei enthält jede Zeile.
  card.more_notes.one: … und {1} weiterer Hinweis.
  card.more_notes.other: … und {1} weitere Hinweise.
  card.rationale: "Modell: {1}"
  card.for_adult: Von {1}. Ein Erwachsener bestätigt das.
  card.for_owner: Ein Inhaber entscheidet.
  card.sent_to_group: Das muss ein Erwachsener bestätigen, darum steht die Karte in der Gruppe des Haushalts.
  card.replaced: Ersetzt durch die Karte unten.
  card.cancelled: Abgebrochen. Es wurde nichts gespeichert.
  card.conflict: "Konflikt: {1}"
  card.late: Der Knopf war abgelaufen, es wurde nichts gespeichert. Prüfe die Karte und tippe noch einmal.
  card.differs: Seit dieser Karte hat sich etwas geändert, es wurde nichts gespeichert. Prüfe sie und tippe noch einmal.
  held.off: "Für den {2} gibt es keinen Kurs {1}: Die Kursquellen sind abgeschaltet. Der Eintrag wartet und ist noch nicht gespeichert."
  held.unreachable: "Für den {2} gibt es keinen Kurs {1}: Die Kursquelle antwortet nicht. Der Eintrag wartet und ist noch nicht gespeichert."
  held.not_published: "Für den {2} gibt es keinen Kurs {1}: Es wurde keiner veröffentlicht. Der Eintrag wartet und ist noch nicht gespeichert."
  held.next: Versuche es erneut oder schreibe den Betrag in {1}, etwa `= 23,10`.
  ask.account: Welches Konto?
  ask.to: Auf welches Konto?
  ask.account_named: Zu „{1}“ passen mehrere Konten. Welches?
  ask.account_unknown: Es gibt kein Konto „{1}“. Welches meinst du?
  ask.category: Welche Kategorie?
  ask.which_line: Für welche Zeile?
  ask.amount: Welchen Betrag meinst du?
  ask.how_much: Wie viel? Antworte auf diese Karte mit dem Betrag.
  ask.currency: Welche Währung meinst du?
  ask.date: Welches Datum meinst du?
  ask.debt: Welche Schuld?
  note.lookalike: "⚠ Sieht aus wie #{1} {2} vom {3}, von {4} schon gespeichert."
  note.unverified: ⚠ {1} steht nicht in deinen eigenen Worten. Prüfe den Betrag.
  note.trip: "Reise {1}: Beträge gelten bis {3} in {2}."
  note.joint: "{1} ist ein Gemeinschaftskonto, also schuldet niemand etwas."
  note.balance: "Saldo von {1}: {2} → {3}"
  note.reconciled: ⚠ {1} ist bis {2} abgeglichen, und dies ändert einen früheren Eintrag.
  receipt.saved: Gespeichert
  receipt.removed: "Entfernt: {1}"
  receipt.changed: "Geändert: {1}"
  tap.unknown: Dieser Knopf gilt hier nicht mehr, es wurde nichts gespeichert. Sende es neu oder sieh unter `/pending` nach.
  tap.not_for_you: Dieser Knopf ist nicht für dich. Es wurde nichts gespeichert.
  tap.not_yours: Das ist nicht deine Karte; nur {1} kann antworten. Es wurde nichts gespeichert.
  tap.needs_adult: Das kann nur ein Erwachsener bestätigen. Es wurde nichts gespeichert.
  tap.needs_owner: Das kann nur ein Inhaber entscheiden. Es wurde nichts gespeichert.
  tap.replaced: Diese Karte wurde durch eine neuere ersetzt. Nimm die oder sieh unter `/pending` nach.
  tap.still_held: Es gibt noch keinen Kurs, es wurde nichts gespeichert.
  tap.saved: Schon gespeichert.
  tap.saved_as: Schon gespeichert als {1}.
  tap.cancelled: Diese Karte wurde abgebrochen. Es wurde nichts gespeichert.
  tap.conflicted: Diese Karte endete in einem Konflikt. Es wurde nichts gespeichert.
  tap.lapsed: Diese Karte ist nach 30 Tagen verfallen. Es wurde nichts gespeichert.
  change.change: "Ändern: {1}"
  change.remove: "Entfernen: {1}"
  change.restore: "Zurückholen: {1}"
  change.forget: Die für „{1}“ gelernte Kategorie vergessen
  change.new.member: "Neues Mitglied: {1}"
  change.new.login: Diesen Zugang mit {1} verknüpfen
  change.new.account: "Neues Konto: {1}"
  change.new.category: "Neue Kategorie: {1}"
  change.new.tag: "Neues Stichwort: {1}"
  change.new.budget: "Budget: {1}"
  change.new.rule: "Neuer Dauereintrag: {1}"
  change.new.debt: "Neue Schuld: {1}"
  change.new.goal: "Neues Sparziel: {1}"
  change.new.trip: "Neue Reise: {1}"
  noun.settings: Einstellungen
  noun.member: Mitglied
  noun.login: Zugang
  noun.chat: Chat
  noun.account: Konto
  noun.category: Kategorie
  noun.tag: Stichwort
  noun.budget: Budget
  noun.rule: Dauereintrag
  noun.debt: Schuld
  noun.goal: Sparziel
  noun.trip: Reise
  noun.entries: Einträge auf einer Karte
  noun.members: Mitglieder
  noun.accounts: Konten
  noun.categories: Kategorien
  noun.tags: Stichwörter
  field: "{1}: {2}"
  field.account: Konto
  field.amount: Betrag
  field.carry: Übertrag
  field.categories: Kategorien
  field.category: Kategorie
  field.currency: Währung
  field.date: Datum
  field.default: Standardkonto
  field.description: Beschreibung
  field.digests: Übersichten
  field.due: Fällig
  field.from: Ab
  field.kind: Art
  field.limit: Pro Monat
  field.locale: Sprache und Region
  field.login: Zugang
  field.member: Mitglied
  field.merged: Zusammengeführt mit
  field.name: Name
  field.owner: Inhaber
  field.payday: Der Monat beginnt am Tag
  field.payer: Bezahlt von
  field.privacy: Sichtbarkeit
  field.reconciled: Abgeglichen bis
  field.refund_of: Erstattung zu
  field.reminders: Erinnerungen
  field.repeats: Wiederholung
  field.role: Rolle
  field.saved: Bisher gespart
  field.shares: Geteilt
  field.status: Status
  field.tags: Stichwörter
  field.target: Ziel
  field.until: Bis
  field.voice: Alle Sprachnachrichten der Gruppe
  field.zone: Zeitzone
  role.owner: Inhaber
  role.adult: Erwachsen
  role.child: Kind
  member.suspended: hat den Chat verlassen
  account.kind.bank: Bank
  account.kind.cash: Bargeld
  account.kind.card: Karte
  account.kind.savings: Sparen
  account.joint: gemeinsam
  rule.variable: fragt jedes Mal
  rule.every.day.one: täglich
  rule.every.day.other: alle {1} Tage
  rule.every.week.one: wöchentlich
  rule.every.week.other: alle {1} Wochen
  rule.every.month.one: monatlich
  rule.every.month.other: alle {1} Monate
  rule.every.year.one: jährlich
  rule.every.year.other: alle {1} Jahre

  # conversation
  stranger.join: Sende `/join`, damit ein Inhaber dich aufnimmt.
  unknown_command: Den Befehl kenne ich nicht. Sieh unter `/help` nach.
  not_understood: Darin finde ich keinen Eintrag, es wurde nichts gespeichert. Versuche `Kaffee 3,50` oder `/help`.
  trouble.failing: Bei mir ging etwas schief, das wurde nicht bearbeitet. Es wurde nichts gespeichert. Bitte sende es noch einmal.
  trouble.flooding: Das ist viel auf einmal, ich mache langsamer. Alles kommt der Reihe nach dran.
  start.greeting: Hallo! Ich führe das Haushaltsbuch. Sende `/start` oder `/start EUR Europe/Berlin de-DE` mit deiner Währung und Zeitzone.
  start.currency: In welcher Währung führt ihr die Bücher?
  start.zone: In welcher Zeitzone lebt ihr?
  start.already: Die Bücher sind eingerichtet. Schreibe etwa `Kaffee 3,50` oder sieh unter `/help` nach.
  start.tie: Du hast schon einen Haushalt. Bestätige, um seine Bücher auch in diesem Chat zu führen.
  start.deaf.telegram: "Ich kann diese Gruppe noch nicht lesen: Der Privatsphäre-Modus verbirgt normale Nachrichten. Mach mich zum Admin oder schalte ihn bei BotFather ab (Bot Settings → Group Privacy) und füge mich neu hinzu."
  start.deaf.slack: Ich kann diesen Channel noch nicht lesen. Lade mich ein und prüfe, ob die App die Scopes aus ihrem Manifest hat.
  claim.done: Dieser Server gehört jetzt dir. Füge mich eurer Gruppe hinzu und sende dort `/start`, oder sende `/start` hier, um die Bücher allein zu führen.
  code.bad: Der Code ist falsch, benutzt oder älter als eine Stunde.
  link.in_direct: Ein solcher Code ist der Schlüssel zu deinem Platz in den Büchern. Frag mich per Direktnachricht danach.
  link.code: Sende mir von deinem anderen Zugang binnen einer Stunde `/link {1}`. Der Code gilt einmal; behalte ihn für dich.
  household.which: Für den Haushalt von {1}. `/household` wechselt.
  household.now: Deine Direktnachrichten gehen an den Haushalt von {1}.
  join.ask: "{1} möchte dem Haushalt beitreten."
  join.waiting: Ein Inhaber muss dich erst aufnehmen, es wurde nichts gespeichert.
  join.back: Willkommen zurück. Falls das ein Eintrag war, sende ihn bitte noch einmal.
  found.title: Neuer Haushalt
  found.done: Eure Bücher sind eröffnet.
  found.next: Schreibe etwa `Kaffee 3,50`. Andere in der Gruppe können `/join` senden, und `/help` zeigt den Rest.
  found.account: Main
  category.groceries: Lebensmittel
  category.eating_out: Essen gehen
  category.transport: Verkehr
  category.housing: Wohnen
  category.utilities: Nebenkosten
  category.health: Gesundheit
  category.shopping: Shopping
  category.fun: Freizeit
  category.travel: Reisen
  category.salary: Gehalt
  category.other: Sonstiges
  words.on: an ein ja
  words.off: aus nein keins
  unsaved.one: "Nicht gezählt: {1} ungespeicherter Eintrag ({2}). Siehe `/pending`."
  unsaved.other: "Nicht gezählt: {1} ungespeicherte Einträge ({2}). Siehe `/pending`."
  unsaved.unknown.one: "{1} lässt sich noch nicht bestätigen"
  unsaved.unknown.other: "{1} lassen sich noch nicht bestätigen"
  pending.none: Auf dich wartet nichts.
  pending.title.one: "{1} Karte wartet"
  pending.title.other: "{1} Karten warten"
  pending.apart: Nicht in der Bestätigung enthalten
  pending.held: wartet, ohne Kurs
  pending.open_it: zum Antworten öffnen
  list.more.one: … und danach noch {1}.
  list.more.other: … und danach noch {1}.
  pending.differs: "Nicht gespeichert, weil sich etwas geändert hat: {1}. Siehe `/pending`."
  month.spent: Ausgegeben {1}
  month.income: Einnahmen {1}
  month.net: Übrig {1}
  month.before: "{1}: {2} ausgegeben"
  accounts.title: Konten
  accounts.none: Du hast kein eigenes Konto.
  account.yours_by_default: dein Standard
  categories.title: Kategorien
  tags.title: Stichwörter
  rules.title: Aus euren Bestätigungen gelernte Kategorien
  members.title: Mitglieder
  chats.title: Chats
  settings.title: Einstellungen
  list.none: Nichts gefunden.
  find.latest: Neueste Einträge
  find.total.one: "{1} Eintrag · {2} ausgegeben"
  find.total.other: "{1} Einträge · {2} ausgegeben"
  why.removed: (entfernt)
  why.entered: "Von {1} eingetragen: {2}"
  why.confirmed: bestätigt von {1}
  origin.phrase: getippt
  origin.command: per Befehl
  origin.model: vom Modell gelesen
  origin.photo: aus einem Foto
  origin.voice: aus einer Sprachnachricht
  origin.import: importiert
  origin.schedule: wiederkehrend
  origin.platform: vom Chatdienst
  menu.month: Die Ausgaben dieses Monats
  menu.find: Einträge suchen
  menu.pending: Was auf Bestätigung wartet
  menu.accounts: Salden und Konten
  menu.edit: Einen Eintrag ändern
  menu.undo: Eine Änderung zurücknehmen
  menu.delete: Einen Eintrag entfernen
  menu.why: Der Verlauf eines Eintrags
  menu.categories: Kategorien
  menu.tags: Stichwörter
  menu.rules: Was ich über Kategorien gelernt habe
  menu.members: Wer zum Haushalt gehört
  menu.chats: Die Chats des Haushalts
  menu.settings: Währung, Zeitzone und Sprache
  menu.help: Was du schreiben kannst
  menu.start: Einen Haushalt einrichten
  menu.join: Dem Haushalt beitreten
  menu.household: An welchen Haushalt deine Direktnachrichten gehen
  menu.link: Die Bücher mit einem anderen Zugang nutzen
  usage.month: "Zum Beispiel: `/month` · `/month 2026-03`"
  usage.find: "Zum Beispiel: `/find coffee` · `/find #rome` · `/find`"
  usage.pending: "Zum Beispiel: `/pending`"
  usage.accounts: "Zum Beispiel: `/account add Wise USD 500` · `/account default Visa` · `/account add Mortgage loan 240000 at 6%` · `/account add Broker investment 5000` · `/account set Main 1200` · `/account set Main joint` · `/account set Visa Ben` · `/account rename Main to Giro` · `/account retire Visa`"
  usage.edit: "Zum Beispiel: `/edit 214 amount 14` · `/edit 214 yesterday` · `/edit 214 category Fun` · `/edit 214 = 23.10` · `/edit 214 untag rome` · `/edit 214 unsplit` · `/edit 214 public` · `/edit last` · `/edit 214 groceries 150, shopping 62` · `/edit 214 transfer to Savings` · `/edit 214 paid by Ben` · `/edit 214 interest 1150` · `/edit 60-100 #holiday` · `/edit amazon category Shopping`"
  usage.undo: "Zum Beispiel: `/undo` für deine letzte Änderung · `/undo 214`"
  usage.delete: "Zum Beispiel: `/delete 214` · `/delete last` · `/delete 60 61` · `/delete 60-100` · `/delete netflix 2026`"
  usage.why: "Zum Beispiel: `/why 214`"
  usage.categories: "Zum Beispiel: `/category add Pets` · `/category rename Fun to Leisure` · `/category merge Travel into Fun` · `/category retire Travel`"
  usage.tags: "Zum Beispiel: `hotel 240 #rome` · `/tag rename rome to italy` · `/tag retire rome`"
  usage.rules: "Zum Beispiel: `/rules add amazon Shopping` · `/rules remove coffee`"
  usage.members: "Zum Beispiel: `/member role Ben owner` · `/member role Ben guest` · `/member rename Ben to Benny` · `/member remove Ben` · `/member leave`"
  usage.chats: "Zum Beispiel: `/start` in einem anderen Chat verknüpft ihn · `/chats remove` löst diesen"
  usage.settings: "Zum Beispiel: `/settings zone Europe/Lisbon` · `/settings locale de-DE` · `/settings payday 25` · `/settings split Ana 60 Ben 40` · `/settings digests off` · `/settings reminders off` · `/settings voice on`"
  usage.start: Oder schreibe alles, etwa `/start EUR Europe/Berlin de-DE`.
  usage.join: Sende `/join` in der Gruppe des Haushalts.
  usage.household: Sende `/household` per Direktnachricht und wähle einen.
  usage.link: Sende `/link` per Direktnachricht und dann den Code von deinem anderen Zugang.

  # import
  menu.import: Eine Bankdatei einlesen
  usage.import: Sende mir die Datei der Bank mit der Unterschrift `/import` oder `/import Visa`. Ich lese CSV, xlsx, xls, PDF, OFX, QIF, CAMT.053 und MT940 sowie die Exporte von Firefly III, Actual Budget, YNAB und ezBookkeeping.
  menu.reconcile: Ein Konto mit dem Banksaldo abgleichen
  usage.reconcile: "Nenne Konto, Banksaldo und, wenn nicht von heute, das Datum: `/reconcile Main 1234,56` oder `/reconcile Visa -310,20 2026-03-31`."
  menu.export: Die Bücher als Datei
  usage.export: "`/export` sendet eine Tabelle. Andere Formate: `/export csv`, `/export jsonl` oder `/export hledger`. Für nur ein Jahr: `/export csv 2026`."
  import.title: Import
  import.days: Import · {1} bis {2}
  import.into: Import in {3} · {1} bis {2}
  import.counts: "{1} neu · {2} zugeordnet · {3} schon importiert · {4} unklar"
  import.flow: Eingang {1} · Ausgang {2}
  import.joined: "Als Umbuchung zwischen euren Konten erkannt: {1}"
  import.skipped: "Übersprungene Zeilen, die keine Zahlungen sind: {1}"
  import.verified: Die Salden der Datei stimmen mit jeder Zeile überein.
  import.gap: ⚠ Die Salden der Datei gehen in Zeile {1} nicht auf. Dort fehlt vielleicht eine Zeile.
  import.closing: Der Endsaldo der Bank ist {1}. Vergleiche ihn mit `/reconcile`.
  import.converted: ⚠ Manche Zeilen sind in {1}, {2} wird aber in {3} geführt; sie werden zum jeweiligen Tageskurs umgerechnet.
  import.amount_wins: "#{1}: {2} → {3}, wie bei der Bank"
  import.held: Versuche es später erneut. Eine Datei wird ganz oder gar nicht gespeichert.
  import.line: "Zeile {1}: {2}"
  import.was: war {1}
  batch.outlines.one: Das ändert die Bankzuordnung von {1} privatem Eintrag, nicht seinen Text.
  batch.outlines.other: Das ändert die Bankzuordnung von {1} privaten Einträgen, nicht ihren Text.
  field.files: Bankdateien
  fate.new: neu
  fate.matched: zugeordnet zu {1}
  fate.joined: die andere Hälfte einer Umbuchung {1}
  fate.known: schon importiert als {1}
  fate.note: übersprungen, Überschrift oder Hinweis
  fate.balance: übersprungen, Saldo oder Summe
  fate.pending: übersprungen, noch nicht gebucht
  fate.undated: übersprungen, ohne Datum
  fate.declined: übersprungen, abgelehnt oder storniert
  fate.no_amount: übersprungen, ohne Geldbewegung
  fate.other_side: übersprungen, zweite Zeile einer Umbuchung
  fate.split_parent: übersprungen, Summe von Teilen mit eigenen Zeilen
  ask.file.account: Zu welchem Konto gehört die Datei?
  ask.file.date_order: Zeile {1} hat das Datum „{2}“. Was steht in dieser Datei zuerst, Tag oder Monat?
  ask.file.sign: Zeile {1} hat „{2}“. Banken schreiben Ausgaben negativ, viele Karten positiv, und hier ist beides möglich. Welches Vorzeichen haben Ausgaben in dieser Datei?
  ask.file.decimal: Zeile {1} hat den Betrag „{2}“. Welches Zeichen steht vor den Nachkommastellen?
  ask.file.fee: Zeile {1} hat „{2}“ mit einer Gebühr von {3}. Steckt die Gebühr schon im Betrag?
  ask.file.spending: Zeile {1} hat „{2}“. Was davon steht für Ausgaben?
  ask.file.column: Zeile {1}, „{2}“, hat mehrere Beträge. Welcher davon wurde auf dem Konto gebucht?
  answer.dmy: Tag zuerst
  answer.mdy: Monat zuerst
  answer.ymd: Jahr zuerst
  answer.negative: Ausgaben negativ
  answer.positive: Ausgaben positiv
  answer.point: Dezimalpunkt
  answer.comma: Dezimalkomma
  answer.on_top: Gebühr kommt dazu
  answer.included: Gebühr ist enthalten
  answer.none: Nichts davon
  reconcile.title: Abgleich von {1} am {2}
  reconcile.balances: Bank {1} · Bücher {2}
  reconcile.agrees: Sie stimmen überein.
  reconcile.difference: "Differenz: {1}"
  reconcile.unknown: "Einträge, die in keiner Bankdatei standen:"
  reconcile.more.one: … und {1} früherer.
  reconcile.more.other: … und {1} frühere.
  reconcile.none_unknown: Jeder Eintrag stand in einer Bankdatei; in den Büchern fehlt also eine Zahlung oder der Anfangssaldo.
  reconcile.explains: Ohne diese stimmen die Bücher mit der Bank überein.
  reconcile.next: Importiere den Auszug oder korrigiere die Einträge und frage neu. Oder schließe die Lücke mit einer Korrektur.
  reconcile.already: "{1} ist schon bis {2} abgeglichen."
  button.adjust: Korrigieren und abgleichen
  export.caption.one: "{1} Eintrag"
  export.caption.other: "{1} Einträge"
  export.masked: Private Einträge anderer zeigen nur Betrag, Datum, Konto und Mitglied.
  no_rate.off: die Kursquellen sind abgeschaltet
  no_rate.unreachable: die Kursquelle antwortet nicht
  no_rate.not_published: es wurde keiner veröffentlicht
  refusal.no_rate: "Für den {3} gibt es keinen Kurs {1} → {2}: {4}."
  refusal.import_needs_account: "Nenne mit `--account` das Konto der Datei: {1}."
  refusal.import_nothing_new: "Die Datei enthält nichts Neues. Schon importierte Zeilen: {1}. Zeilen ohne Zahlung: {2}."
  refusal.imported_since: "#{1} kann nicht zurückkommen: Die Bankzeile wurde inzwischen als #{2} importiert."
  refusal.export_too_big: Die Datei wäre über {1} MB groß, zu viel für einen Chat. Frage nach einem Jahr, etwa `/export csv 2026`, oder führe `tuppence export` auf dem Server aus.
  refusal.export_too_many_rows: Eine Tabelle fasst höchstens {1} Zeilen. Exportiere als CSV.
  refusal.reconcile_future: "{1} liegt in der Zukunft. Nenne das Datum des Banksaldos."
  refusal.file_not_fetched: Ich konnte die Datei nicht abrufen. Sende sie noch einmal.
  refusal.file_empty: Die Datei ist leer oder enthält keine Zahlungen.
  refusal.file_unknown: Das Format kenne ich nicht. Lade den Auszug als CSV, xlsx, xls, PDF, OFX, QIF, CAMT.053 oder MT940 herunter.
  refusal.file_xls: Die Datei stammt aus Excel 95 oder früher. Speichere sie als xlsx oder CSV.
  refusal.file_archive: Das ist ein Archiv. Entpacke es und nimm den Auszug darin.
  refusal.file_encrypted: Die Datei ist verschlüsselt oder hat ein Passwort. Speichere eine Kopie ohne.
  refusal.file_damaged: Die Arbeitsmappe ist abgeschnitten oder beschädigt. Lade sie neu herunter.
  refusal.file_no_table: Ich finde in der Datei keine Spalten mit Daten und Beträgen. Ist es ein Kontoauszug?
  refusal.file_too_big: Die Datei liegt über der Grenze von {1} MB. Lade einen kürzeren Zeitraum herunter.
  refusal.file_unzipped_too_big: Die Arbeitsmappe ist entpackt größer als {1} MB. Speichere sie als CSV oder nimm einen kürzeren Zeitraum.
  refusal.file_too_many_rows: Die Datei liegt über der Grenze von {1} Zeilen. Teile sie auf.
  refusal.file_over_one_batch: Die Datei hat über {1} Zeilen, zu viel für eine Karte. Teile sie auf oder führe `tuppence import` auf dem Server aus.
  refusal.file_too_many_columns: Die Datei liegt über der Grenze von {1} Spalten.
  refusal.file_several_sheets: Die Arbeitsmappe hat Zahlungen auf mehreren Blättern, etwa „{1}“ und „{2}“. Speichere jedes als eigene Datei.
  refusal.file_several_tables: In Zeile {1} beginnt eine zweite, andere Tabelle. Speichere jede als eigene Datei.
  refusal.file_cut_off: Die Datei bricht in Zeile {1} ab. Lade sie neu herunter.
  refusal.file_bad_row: Zeile {1} passt nicht zum Rest der Datei. Korrigiere sie oder lade die Datei neu herunter.
  refusal.file_investments: In Zeile {1} beginnt eine Liste von Wertpapieren, die ich nicht führe. Exportiere nur die Bankkonten.
  refusal.file_bad_date: "Zeile {1}: „{2}“ kann ich nicht als Datum lesen."
  refusal.file_bad_amount: "Zeile {1}: „{2}“ kann ich nicht als Betrag lesen."
  refusal.file_bad_currency: "Zeile {1}: Die Währung „{2}“ kenne ich nicht."
  refusal.file_no_direction: "Zeile {1}: Ich erkenne nicht, ob „{2}“ ein Eingang oder Ausgang ist."
  refusal.file_far_future: "Zeile {1}: Das Datum {2} liegt über ein Jahr in der Zukunft."
  refusal.file_unfit_amount: "Zeile {1}: {2} hat für diese Währung zu viele Nachkommastellen oder ist zu groß. Ist es das richtige Konto?"
  refusal.file_unconvertible: "Zeile {1}: {2} ist zum Umrechnen zu klein oder zu groß."
  refusal.file_bad_entry: "Zeile {1}: Art, Konten, Beträge und Kurse passen nicht zusammen."
  refusal.file_private: Zeile {1} ist ein privater Eintrag. Sende die Datei per Direktnachricht; die Einträge anderer importiert nur ein Inhaber.
  refusal.file_new_member: Die Datei hat Einträge von {1}, und das ist kein Mitglied. Nur ein Inhaber kann sie importieren.

  # leaving
  menu.erase: Den Haushalt mit allen Büchern löschen
  usage.erase: "`/erase` zeigt, was gelöscht würde, und bietet zuerst den Export an. Einen Eintrag entfernst du mit `/delete 214`."
  refusal.erase_alone: Dieser Befehl gilt dem ganzen Haushalt. {1}
  erase.title: Diesen Haushalt endgültig löschen?
  erase.entries.one: "{1} Eintrag"
  erase.entries.other: "{1} Einträge"
  erase.pictures.one: "{1} Belegfoto"
  erase.pictures.other: "{1} Belegfotos"
  erase.accounts.one: "{1} Konto"
  erase.accounts.other: "{1} Konten"
  erase.members.one: "{1} Mitglied"
  erase.members.other: "{1} Mitglieder"
  erase.what: "Bestätigen löscht die Bücher aller, auch private Einträge: {1}. Alle Kategorien, Stichwörter, Budgets, Dauereinträge, Schulden, Sparziele, Reisen, offenen Karten, Einstellungen und der Verlauf gehen mit."
  erase.final: Das lässt sich nicht rückgängig machen, exportiere also zuerst. Ein Export verdeckt private Einträge, außer deinen eigenen per Direktnachricht.
  erase.stays: Nachrichten in euren Chats bleiben dort. Die Sicherungen des Servers enthalten die Bücher, bis sie ersetzt werden.
  erase.done: Der Haushalt und alle seine Bücher sind gelöscht. Auf Wiedersehen.
  button.export_first: Zuerst exportieren
  restored: Die Bücher wurden aus einer Sicherung wiederhergestellt, auf den Stand vom {1} um {2}. Was seither gespeichert wurde, fehlt; bitte tragt es neu ein. Frühere Karten und Knöpfe gelten nicht mehr.
  backup.caption: Tuppence-Sicherung, verschlüsselt für deinen age-Schlüssel.
  backup.part: Teil {1} von {2}. Füge die Teile vor dem Wiederherstellen der Reihe nach zusammen.

  # model
  note.heard: "🎤 Gehört: „{1}“"
  note.no_picture: Ich konnte das Bild nicht behalten. Es ist vielleicht zu groß oder in einem unbekannten Format.
  words.receipt: beleg bon kassenbon kassenzettel quittung rechnung
  refusal.model_down: Das Modell antwortet nicht. Versuche es später oder schreibe etwa `Kaffee 3,50`, das geht ohne Modell.
  refusal.model_blind: Das Modell nimmt das Bild nicht an; vielleicht liest es nur Text. Sende das Foto mit einer Unterschrift wie `Einkauf 42,10`.
  refusal.model_budget: Die heutigen {1} Modellaufrufe sind aufgebraucht. Einträge wie `Kaffee 3,50` und alle Befehle gehen weiter.
  refusal.bad_tool_call: Die Antwort des Modells war unbrauchbar. Formuliere es anders oder schreibe etwa `Kaffee 3,50`.
  refusal.reply_adds: Eine Antwort auf eine Karte kann sie nur korrigieren. Sende einen neuen Eintrag als eigene Nachricht.
  refusal.cancel_instead: Der Eintrag ist bisher nur eine Karte. Tippe dort auf Abbrechen.
  refusal.private_by_rule: Privates sende ich nie an das Modell. Schreibe etwa `Geschenk 80 privat`.
  refusal.media_too_big: Die Datei ist größer als {1} MB. Sende eine kleinere oder schreibe etwa `Kaffee 3,50`.
  refusal.media_lost: Ich konnte die Datei nicht abrufen. Bitte sende sie noch einmal.
  refusal.bad_picture: Das Bild kann ich nicht lesen. Sende es als JPEG, PNG oder WebP.
  refusal.no_vision: Für Fotos ist kein Modell eingerichtet. Sende es mit einer Unterschrift wie `Einkauf 42,10`, dann hebe ich es beim Eintrag auf.
  refusal.no_speech: Für Sprachnachrichten ist kein Modell eingerichtet. Schreibe etwa `Kaffee 3,50`.
  refusal.bad_voice: In der Sprachnachricht habe ich nichts verstanden. Versuche es erneut oder schreibe etwa `Kaffee 3,50`.
  refusal.speech_down: Der Sprachserver antwortet nicht. Versuche es später oder schreibe etwa `Kaffee 3,50`.

  # planning
  menu.budgets: Budgets und was übrig ist
  menu.recurring: Miete, Gehalt und andere Dauereinträge
  menu.upcoming: Was bald fällig ist
  menu.goals: Sparziele
  menu.trip: Währung und Stichwort einer Reise
  usage.budgets: "Zum Beispiel: `/budget Lebensmittel 400` · `/budget gesamt 2000` · `/budget Geschenke 600 jährlich` · `/budget #rom 1500` · `/budget verschiebe 50 von Freizeit zu Lebensmittel` · `/budget vorschlagen` · `/budget Freizeit 80 Übertrag` · `/budget Reisen 300 ab 2026-07` · `/budget Freizeit aus` · `/budgets 2026-03`"
  usage.recurring: "Zum Beispiel: `/recurring add water 30 monthly from 2026-05-01` · `/recurring add +2500 salary monthly` · `/recurring add cleaner 40 every 2 weeks until 2026-12-31` · `/recurring add electricity variable monthly` · `/recurring set rent 950` · `/recurring rename rent to flat` · `/recurring retire rent`"
  usage.upcoming: "Zum Beispiel: `/upcoming` · `/upcoming 90` für 90 Tage"
  usage.goals: "Zum Beispiel: `/goal add Holiday 2000 by 2026-12-01` · `/goal add Car 8000 in Savings` · `/goal add Lego 200 for Cleo` · `/goal save Bike 150` · `/goal set Bike 700` · `/goal rename Bike to Scooter` · `/goal retire Bike`"
  usage.trip: "Zum Beispiel: `/trip CZK #prague` · `/trip CZK #prague until 2026-04-20` · `/trip until sunday` · `/trip end`"
  noun.rules: Dauereinträge
  noun.goals: Sparziele
  change.end.budget: Das Budget für {1} ab {2} beenden
  change.end.trip: Die Reise {1} beenden
  note.budget_was: Bis dahin sind es {1} im Monat.
  note.rule_next: "Nächster Termin: {1}"
  note.rule_today: Heute ist einer der Termine. Der Eintrag wird auch gebucht, falls noch nicht geschehen.
  note.rule_back: "Seit {2} schon fällig: {1}. Bestätigen speichert auch das hier Aufgeführte."
  note.rule_asks: "Seit {2} schon fällig: {1}. Ich frage gleich nach jedem Betrag."
  refusal.no_budget: "{1} hat kein Budget. Setze eines, etwa `/budget {1} 100`."
  refusal.budget_currency: Budgets gelten in {1}, der Währung des Haushalts.
  refusal.bad_period: Ein Eintrag kann sich alle 1 bis {1} Tage, Wochen, Monate oder Jahre wiederholen.
  refusal.needs_period: Sag, wie oft, etwa `monthly`, `weekly`, `yearly` oder `every 2 weeks`.
  refusal.never_occurs: "Das träte nie ein: Es beginnt am {1} und endet am {2}."
  refusal.too_far_back: Ein Beginn am {1} ergäbe über {2} rückdatierte Einträge. Beginne später.
  refusal.rule_kind: Ein Dauereintrag ist eine Ausgabe, Einnahme oder Umbuchung und behält seine Art.
  refusal.rule_plain: "Ein Dauereintrag kann nicht privat oder auf Kategorien verteilt sein und keinen Zahler oder abgebuchten Betrag nennen. Lass das weg."
  refusal.unclear_date: „{1}“ kann ich nicht als ein Datum lesen. Schreibe etwa `2026-03-02`.
  refusal.date_passed: "{1} ist schon vorbei. Nenne ein späteres Datum."
  refusal.goal_currency: "{1} wird in {2} geführt. Gib den Betrag in {2} an."
  refusal.goal_follows_account: "{1} folgt dem Saldo von {2}. Buche Geld dorthin um, etwa `move 100 to {2}`."
  refusal.goal_overdrawn: "{1} enthält nur {2}."
  refusal.no_trip: "Du bist auf keiner Reise. Beginne eine, etwa `/trip CZK #prag`."
  refusal.trip_backwards: Die Reise würde am {2} enden, vor ihrem Beginn am {1}.
  budget.this_month: "{1}: {2} von {3} in diesem Monat"
  budget.in_month: "{1}: {2} von {3} im {4}"
  budget.of: "{1}: {2} von {3}"
  budget.left: "{1} übrig"
  budget.over: "{1} darüber"
  budget.carried: "{1} übertragen"
  budget.alert.80: ⚠ {1} hat 80 % des Budgets erreicht.
  budget.alert.100: ⚠ {1} hat 100 % des Budgets erreicht.
  budgets.title: Budgets für {1}
  budgets.total: Zusammen
  budgets.none: Für {1} gibt es keine Budgets.
  recurring.title: Dauereinträge
  recurring.none: Es gibt keine Dauereinträge.
  recurring.next: nächster am {1}
  recurring.until: bis {1}
  recurring.ended: beendet
  upcoming.title: Fällig bis {1}
  upcoming.none: Bis {1} ist nichts fällig.
  upcoming.more.one: … und noch {1}.
  upcoming.more.other: … und noch {1}.
  goals.title: Sparziele
  goals.none: Es gibt keine Sparziele.
  goal.progress: "{1}: {2} von {3} ({4} %)"
  goal.monthly: "{1} im Monat bis {2}"
  goal.to_go: noch {1}
  goal.late: noch {1}, fällig am {2}
  goal.reached: erreicht ✓
  trip.none: Du bist auf keiner Reise.
  trip.title: Reise {1}
  trip.over: Die Reise {1} ist vorbei.
  trip.total: "Insgesamt ausgegeben: {1}"
  schedule.posted: "Dauereintrag, fällig am {1}:"
  schedule.due: Ein Dauereintrag ist fällig.
  schedule.catch_up: Diese wurden fällig, während ich nicht lief, und warten auf Bestätigung.
  schedule.member_gone: "{1} hat das eingerichtet und kann es nicht mehr freigeben, darum wartet es auf Bestätigung. Mit `/recurring take {2}` übernimmst du es."
  schedule.failed: Ich konnte {1}, fällig am {2}, nicht buchen. {3}
  schedule.lapsed.one: "{1} Karte ist nach 30 Tagen verfallen und wurde nicht gespeichert."
  schedule.lapsed.other: "{1} Karten sind nach 30 Tagen verfallen und wurden nicht gespeichert."
  schedule.waiting.one: "Erinnerung: {1} Eintrag ist noch nicht gespeichert. Siehe `/pending`."
  schedule.waiting.other: "Erinnerung: {1} Einträge sind noch nicht gespeichert. Siehe `/pending`."
  schedule.overdue.lent: "Überfällig: {1} schuldet noch {2}, fällig am {3}."
  schedule.overdue.borrowed: "Überfällig: {1} bekommt noch {2}, fällig am {3}."
  digest.week: Letzte Woche, {1} – {2}
  digest.week_before: "Die Woche davor: {1}"
  digest.off: "`/settings digests off` stellt diese Übersichten ab."

  # refusals
  refusal.usage: Das konnte ich nicht lesen. {1}
  refusal.unreadable_correction: Das konnte ich nicht als Korrektur lesen. Antworte nur mit der Änderung, etwa `4,50` oder `gestern`.
  refusal.long_message: Die Nachricht hat über {1} Zeichen. Sende sie in Teilen oder als Datei.
  refusal.long_description: Eine Beschreibung darf höchstens {1} Zeichen haben. Kürze sie.
  refusal.bad_amount: „{1}“ kann ich nicht als Betrag lesen. Schreibe etwa `12,50`.
  refusal.two_amounts: „{1}“ kann {2} oder {3} sein. Schreibe es ohne Tausenderzeichen.
  refusal.two_currencies: „{1}“ passt zu mehreren Währungen. Nimm einen Code wie `{2}`.
  refusal.not_positive: Der Betrag muss über null liegen.
  refusal.too_precise: "{1} hat zu viele Nachkommastellen: {2} hat {3}. Runde und sende es neu."
  refusal.too_large: "{1} ist ein zu großer Betrag. Prüfe ihn und sende ihn neu."
  refusal.rounds_to_nothing: "{1} ist weniger wert als die kleinste Einheit von {2}. Rechne es zu einem anderen Eintrag."
  refusal.unknown_currency: Die Währung „{1}“ kenne ich nicht. Nimm einen Code wie `USD`.
  refusal.charged_currency: Dieser Eintrag wird nicht in {1} umgerechnet. Gib den Betrag in {2} an.
  refusal.nothing_to_charge: Ich sehe keinen neueren Eintrag zu diesem Betrag. Antworte auf seine Karte oder nimm `/edit 214 = 23,10`.
  refusal.bad_date: Das Datum „{1}“ gibt es nicht. Schreibe etwa `2026-03-02`.
  refusal.far_future: "{1} liegt über ein Jahr in der Zukunft. Prüfe das Jahr."
  refusal.unknown_locale: „{1}“ kenne ich nicht als Sprache. Schreibe etwa `de-DE`.
  refusal.bad_payday: Ein Monat kann am Tag 1 bis {1} beginnen.
  refusal.currency_is_fixed: Die Bücher werden schon in {1} geführt, die Währung bleibt. Ein Konto kann jede Währung haben.
  refusal.bad_name: Ein Name braucht 1 bis {1} Zeichen.
  refusal.name_taken: Der Name „{1}“ ist schon vergeben. Wähle einen anderen.
  refusal.name_retaken: Damit käme der Name „{1}“ zurück, der inzwischen vergeben ist. Benenne zuerst das andere um.
  refusal.unknown_name: "Nicht gefunden: {1} „{2}“. Zur Auswahl: {3}."
  refusal.none_yet: "Nicht gefunden: {1} „{2}“."
  refusal.ambiguous_name: "„{1}“ passt mehrfach: {2}. Nimm den ganzen Namen."
  refusal.named_twice: "{1} ist doppelt genannt."
  refusal.retired: "{1} ist stillgelegt. Sende es mit etwas anderem neu."
  refusal.too_many: Die Grenze für {1} liegt bei {2}.
  refusal.no_change: Das würde nichts ändern.
  refusal.needs_guest: Das kann nur ein Mitglied.
  refusal.needs_adult: Das kann nur ein Erwachsener.
  refusal.needs_owner: Das kann nur ein Inhaber.
  refusal.needs_group: Das muss ein Erwachsener bestätigen, und der Haushalt hat keine Gruppe zum Fragen.
  refusal.not_your_card: Diese Karte kann nur {1} ändern.
  refusal.already_member: "{1} ist schon Mitglied."
  refusal.asker_gone: "{1} ist kein aktives Mitglied mehr."
  refusal.last_owner: Ein Haushalt braucht einen Inhaber. Ernenne zuerst jemand anderen.
  refusal.last_chat: Ein Haushalt braucht mindestens einen Chat.
  refusal.chat_taken: Dieser Chat gehört schon zu einem Haushalt.
  refusal.no_entry: "Es gibt keinen Eintrag #{1}. Suche mit `/find`."
  refusal.void: "#{1} ist schon entfernt. `/undo {1}` holt den Eintrag zurück."
  refusal.private_entry: "#{1} ist privat. Ändern kann ihn nur, wer ihn verfasst hat, per Direktnachricht."
  refusal.entry_moved_on: "#{1} wurde nach dieser Karte geändert. Sieh `/why {1}` an und frage neu."
  refusal.changed_since: "#{1} wurde seither geändert. `/undo {1}` nimmt die Änderung zurück, `/delete {1}` entfernt den Eintrag."
  refusal.record_changed_since: Das wurde seither geändert. Sieh es dir noch einmal an und frage neu.
  refusal.kind_is_fixed: "#{1} kann nicht zu dieser Art werden. Entferne den Eintrag mit `/delete {1}` und gib ihn neu ein."
  refusal.nothing_to_undo: Hier gibt es nichts rückgängig zu machen. Nenne bei einem Eintrag die Nummer, etwa `/undo 214`.
  refusal.cannot_amend: Eine Antwort kann diese Karte nicht ändern. Brich sie ab und sende es neu, oder nimm `/edit`.
  refusal.which_line: Die Karte hat mehrere Zeilen. Nenne die gemeinte, etwa `{1} 4,50`.
  refusal.edited_batch: Die Nachricht ist schon mit einer anderen Zahl von Einträgen gespeichert. Ändere sie einzeln, etwa `/edit {1} 14`.
  refusal.not_learned: Für „{1}“ wurde nichts gelernt. Sieh unter `/rules` nach.
  refusal.private_child: Einträge eines Kindes können nicht privat sein.
  refusal.private_in_group: Privat machen kann einen Eintrag nur, wer ihn verfasst hat, per Direktnachricht an mich.
  refusal.private_shared: Privat sein kann nur eine ungeteilte Ausgabe, Einnahme oder Erstattung.
  refusal.same_account: Das Geld ginge von {1} nach {1}. Nenne zwei verschiedene Konten.
  refusal.needs_second_account: Eine Umbuchung braucht zwei Konten. Lege eines an, etwa `/account add Sparkonto`.
  refusal.account_currency: "{1} wird in {2} geführt, das lässt sich nicht ändern. Lege ein weiteres Konto an."
  refusal.bad_account_kind: Die Art eines Kontos ist cash, bank, card, savings, loan, investment oder property.
  refusal.account_not_empty: Auf {1} sind noch {2}. Buche das zuerst um oder nimm `/account set {1} 0`.
  refusal.last_account: Ein Haushalt braucht mindestens ein Konto.
  refusal.used_by_rule: "{1} wird vom Dauereintrag „{2}“ genutzt. Ändere zuerst den."
  refusal.bad_merge: Eine Kategorie lässt sich nur mit einer anderen aktiven zusammenführen.
  refusal.fallback_category: "{1} nimmt alles auf, was sonst nirgends passt. Du kannst sie umbenennen oder zusammenführen."
  refusal.not_a_purchase: "#{1} ist keine Ausgabe, die erstattet werden kann."
  refusal.refund_too_large: "#{1} hat nur {2} gekostet. Prüfe den Betrag."
  refusal.does_not_add_up: Die Teile ergeben {1}, das Ganze ist aber {2}.
  refusal.only_costs_split: Teilen lässt sich nur eine Ausgabe oder Erstattung.
  refusal.nobody_to_split: Es gibt noch keinen anderen Erwachsenen zum Teilen. Andere können in der Gruppe `/join` senden.
  refusal.needs_person: Sag, mit wem, etwa `Alex 50 geliehen`.
  refusal.pay_yourself: Mit dir selbst kannst du nicht abrechnen.
  refusal.no_debt: In dieser Richtung ist mit {1} nichts offen. Sieh unter `/owed` nach.
  refusal.debt_currency: Die Schuld mit {1} läuft in {2}. Gib den Betrag in {2} an.
  refusal.overpaid: "Das wäre mehr als geschuldet: Mit {1} sind nur {2} offen."

  # reports
  owed.title: Unter Mitgliedern
  owed.none: Unter den Mitgliedern ist nichts offen.
  owed.owes: "{1} schuldet {2}"
  owed.is_owed: "{1} bekommt {2}"
  owed.settle.one: Eine Zahlung gleicht es aus
  owed.settle.other: "{1} Zahlungen gleichen es aus"
  owed.pays: "{1} zahlt {2} {3}"
  debts.title: Mit anderen
  debts.none: Außerhalb des Haushalts ist keine Schuld offen.
  debt.lent: "{1} schuldet uns {2}"
  debt.borrowed: Wir schulden {1} {2}
  debt.repaid: "{1}: nichts offen"
  debt.written_off: "{1}: {2} abgeschrieben"
  debt.due: fällig am {1}
  debt.overdue: ⚠ überfällig seit {1}
  year.spent: Ausgaben
  year.income: Einnahmen
  year.top: "Am meisten für: {1}"
  chart.others.one: "{1} weitere"
  chart.others.other: "{1} weitere"
  total.all_time: Gesamter Zeitraum
  total.until: Bis {1}
  total.since: Seit {1}
  total.text: „{1}“
  total.by_tag: Ein Eintrag zählt bei jedem seiner Stichwörter.
  note.written_off: "{1} wird abgeschrieben. Das zählt nicht mehr als Schuld und ist weder Ausgabe noch Einnahme."
  refusal.unknown_debt: Diese Schuld gibt es nicht. Siehe `/debts`.
  refusal.debt_closed: Die Schuld mit {1} ist geschlossen.
  refusal.due_before_loan: Das Darlehen ist vom {1} und kann nicht am {2} fällig sein.
  refusal.not_a_date: „{1}“ kann ich nicht als Datum lesen. Schreibe etwa `2026-05-01`.
  refusal.two_dates: „{1}“ kann `{2}` oder `{3}` sein. Schreibe das gemeinte Datum.
  refusal.backwards_dates: "{1} liegt nach {2}. Nenne das frühere Datum zuerst, mit Jahr."
  refusal.total_ambiguous: „{1}“ ist hier mehrdeutig. Sag, was du meinst, etwa `/total {2} {1}`, oder setze es zum Suchen in Anführungszeichen.
  refusal.nothing_to_settle: Mit {1} hast du keine solche Zahlung offen. Siehe `/owed`.
  refusal.settle_currency: Mit {1} hast du in mehreren Währungen abzurechnen. Nenne eine, etwa `/settle {1} {2}`.
  refusal.not_your_payment: Diese Zahlung kann nur {1} oder {2} eintragen.
  refusal.oversettled: "Das ist mehr als geschuldet: {1} muss {3} an {2} zahlen. Siehe `/owed`."
  refusal.refunded_already: "#{1} hat {2} gekostet, und {3} davon sind schon erstattet. Prüfe den Betrag."
  refusal.private_category: Kategorien sehen alle, darum kann ein privater Eintrag „{1}“ nicht anlegen. Nimm eine andere oder ein Stichwort.
  refusal.overpaid_after: Dann wäre mit {1} mehr zurückgezahlt als geliehen. Entferne zuerst die Rückzahlung; `/debt {1}` zeigt sie.
  note.oversettled: "⚠ Das ist mehr als geschuldet: {1} muss {3} an {2} zahlen. Der Rest wird zur Gegenschuld."
  note.private_category: Kategorien sehen alle, darum wird „{1}“ ein privates Stichwort.
  debt.reverse: "`/delete` mit der Nummer nimmt eine Zahlung zurück."
  button.by_category: Nach Kategorie
  total.matches.one: "{1} Eintrag passt."
  total.matches.other: "{1} Einträge passen."
  worth.title: "Vermögen: {1}"
  worth.unknown: ⚠ Nicht gezählt, heute ohne Kurs
  stats.title: Zuletzt unverändert bestätigte Karten
  stats.none: Es wurde noch keine Karte beantwortet.
  stats.unchanged: "{1} % ({2} von {3})"
  stats.changed: "zuerst korrigiert: {1}"
  stats.cancelled: "abgebrochen: {1}"
  menu.year: Das Jahr, Monat für Monat
  menu.total: Beliebige Ausgaben summieren
  menu.owed: Wer wem etwas schuldet
  menu.settle: Mit einem Mitglied abrechnen
  menu.debts: Verliehenes und geliehenes Geld
  menu.networth: Alles, was ihr habt und schuldet
  menu.stats: Wie oft meine Karten stimmen
  usage.year: "Zum Beispiel: `/year` · `/year 2026`"
  usage.total: "Zum Beispiel: `/total groceries march` · `/total #rome` · `/total by member 2026` · `/total Visa last month` · `/total coffee from 2026-01-01 to 2026-03-15`"
  usage.owed: "Zum Beispiel: `dinner 90 split` · `/owed`"
  usage.settle: "Zum Beispiel: `/settle Ben` · `/settle Ben 45 EUR`"
  usage.debts: "Zum Beispiel: `lent Alex 50` · `/debt Alex` · `/debt due Alex 1 May` · `/debt rename Alex to Alexa` · `/debt write off Alex` · `/debts all`"
  usage.networth: "Zum Beispiel: `/networth`"
  usage.stats: "Zum Beispiel: `/stats`"

  # slack
  slack.absent: Ich bin nicht in dieser Unterhaltung, daher ist nichts passiert. Füge mich mit `/invite @Tuppence` zu einem Channel hinzu oder schick mir eine Direktnachricht.
  slack.uncertain: Wenn hier keine Antwort erscheint, füge mich mit `/invite @Tuppence` zum Channel hinzu oder schick mir eine Direktnachricht.
