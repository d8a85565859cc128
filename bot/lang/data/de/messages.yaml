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
  button.newest: Neueste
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
  note.debt_left: "Danach offen mit {1}: {2}"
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
  change.new.chat: Den Chat {1} verknüpfen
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
  stranger: Dies ist ein privater Bot.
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
  words.account.bank: giro girokonto
  words.account.cash: bar bargeld geldbeutel portemonnaie taschengeld
  words.account.card: karte kreditkarte
  words.account.savings: sparen sparkonto sparbuch tagesgeld festgeld
  unsaved.one: "Nicht gezählt: {1} ungespeicherter Eintrag ({2}). Siehe `/pending`."
  unsaved.other: "Nicht gezählt: {1} ungespeicherte Einträge ({2}). Siehe `/pending`."
  unsaved.unknown.one: "{1} mit unbekanntem Wert"
  unsaved.unknown.other: "{1} mit unbekanntem Wert"
  pending.none: Auf dich wartet nichts.
  pending.title.one: "{1} Karte wartet"
  pending.title.other: "{1} Karten warten"
  pending.apart: Nicht in der Bestätigung enthalten
  pending.held: wartet, ohne Kurs
  pending.open_it: zum Antworten öffnen
  pending.more.one: … und danach noch {1}.
  pending.more.other: … und danach noch {1}.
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
  find.title: Einträge zu „{1}“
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
  help.entries: |-
    Schreibe, was du ausgegeben hast, und tippe auf Bestätigen. Ohne Tippen wird nichts gespeichert.
    `Kaffee 3,50` · `Taxi 25 USD gestern` · `Milch 2,10, Brot 3`
    `+2500 Gehalt` · `Erstattung 20 Schuhe` · `200 von Main auf Sparkonto umbuchen`
    `Essen 90 teilen` · `Ben 45 gezahlt` · `Alex 50 geliehen`
    Zum Korrigieren bearbeite deine Nachricht oder antworte auf die Karte: `nein, 4,50`.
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
  menu.link: Die Bücher mit einem anderen Zugang nutzen
  usage.month: "Zum Beispiel: `/month` · `/month 2026-03`"
  usage.find: "Zum Beispiel: `/find coffee` · `/find #rome` · `/find`"
  usage.pending: "Zum Beispiel: `/pending`"
  usage.accounts: "Zum Beispiel: `/account add Savings USD 500` · `/account default Visa` · `/account set Main 1200` · `/account set Main joint` · `/account set Pocket Cleo` · `/account rename Main to Giro` · `/account retire Visa`"
  usage.edit: "Zum Beispiel: `/edit 214 amount 14` · `/edit 214 yesterday` · `/edit 214 category Fun` · `/edit 214 = 23.10` · `/edit 214 untag rome` · `/edit 214 unsplit` · `/edit 214 public`"
  usage.undo: "Zum Beispiel: `/undo` für deine letzte Änderung · `/undo 214`"
  usage.delete: "Zum Beispiel: `/delete 214`"
  usage.why: "Zum Beispiel: `/why 214`"
  usage.categories: "Zum Beispiel: `/category add Pets` · `/category rename Fun to Leisure` · `/category merge Travel into Fun` · `/category retire Pets`"
  usage.tags: "Zum Beispiel: `hotel 240 #rome` · `/tag rename rome to italy` · `/tag retire rome`"
  usage.rules: "Zum Beispiel: `/rules remove coffee`"
  usage.members: "Zum Beispiel: `/member role Ben owner` · `/member rename Ben to Benny` · `/member remove Ben` · `/member leave`"
  usage.chats: "Zum Beispiel: `/start` in einem anderen Chat verknüpft ihn · `/chats remove` löst diesen"
  usage.settings: "Zum Beispiel: `/settings zone Europe/Lisbon` · `/settings locale de-DE` · `/settings payday 25` · `/settings digests off` · `/settings reminders off` · `/settings voice on`"
  usage.help: Nenne für Beispiele einen Befehl, etwa `/help edit`.
  usage.start: Oder schreibe alles, etwa `/start EUR Europe/Berlin de-DE`.
  usage.join: Sende `/join` in der Gruppe des Haushalts.
  usage.link: Sende `/link` per Direktnachricht und dann den Code von deinem anderen Zugang.

  # leaving

  # model

  # planning
  usage.budgets: "Zum Beispiel: `/budget Groceries 400` · `/budget Fun 80 carry` · `/budget Fun no carry` · `/budget Travel 300 from 2026-07` · `/budget Fun off` · `/budgets 2026-03`"
  usage.recurring: "Zum Beispiel: `/recurring add rent 900 monthly from 2026-01-31` · `/recurring add +2500 salary monthly` · `/recurring add cleaner 40 every 2 weeks until 2026-12-31` · `/recurring add electricity variable monthly` · `/recurring set rent 950` · `/recurring rename rent to flat` · `/recurring retire rent`"
  usage.goals: "Zum Beispiel: `/goal add Holiday 2000 by 2026-12-01` · `/goal add Car 8000 in Savings` · `/goal save Holiday 150` · `/goal set Holiday 2500` · `/goal rename Holiday to Japan` · `/goal retire Car`"
  usage.trip: "Zum Beispiel: `/trip CZK #prague` · `/trip CZK #prague until 2026-04-20` · `/trip until sunday` · `/trip end`"

  # refusals
  refusal.usage: Das konnte ich nicht lesen. {1}
  refusal.unreadable: Das klingt nach einer Zahlung, aber ich konnte sie nicht lesen. Schreibe etwa `Kaffee 3,50`.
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
  refusal.unknown_zone: Die Zeitzone „{1}“ kenne ich nicht. Schreibe etwa `Europe/Berlin`.
  refusal.unknown_locale: „{1}“ kenne ich nicht als Sprache. Schreibe etwa `de-DE`.
  refusal.bad_payday: Ein Monat kann am Tag 1 bis {1} beginnen.
  refusal.currency_is_fixed: Die Bücher werden schon in {1} geführt, die Währung bleibt. Ein Konto kann jede Währung haben.
  refusal.bad_name: Ein Name braucht 1 bis {1} Zeichen.
  refusal.name_taken: Der Name „{1}“ ist schon vergeben. Wähle einen anderen.
  refusal.unknown_name: "Nicht gefunden: {1} „{2}“. Zur Auswahl: {3}."
  refusal.none_yet: "Nicht gefunden: {1} „{2}“."
  refusal.ambiguous_name: "„{1}“ passt mehrfach: {2}. Nimm den ganzen Namen."
  refusal.named_twice: "{1} ist doppelt genannt."
  refusal.retired: "{1} ist stillgelegt. Sende es mit etwas anderem neu."
  refusal.too_many: Die Grenze für {1} liegt bei {2}.
  refusal.no_change: Das würde nichts ändern.
  refusal.needs_child: Das kann nur ein Mitglied.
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
  refusal.bad_account_kind: Die Art eines Kontos ist cash, bank, card oder savings.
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
