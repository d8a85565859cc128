# The English file says how these tables are used.
commands:
  names:
    month: monat
    year: jahr
    total: summe
    find: suche, suchen, finden
    pending: offen
    owed: ausgleich
    settle: ausgleichen
    debts: schulden, schuld
    networth: vermögen
    accounts: konto, konten
    left: übrig
    budgets: budget
    recurring: dauerauftrag, daueraufträge, dauereintrag, dauereinträge
    upcoming: demnächst
    subscriptions: abos
    goals: ziel, ziele, sparziel, sparziele
    trip: reise, reisen
    import: import, importieren
    review: prüfen
    reconcile: abgleich, abgleichen
    export: export, exportieren
    report: bericht
    edit: ändern, aendern, bearbeiten
    undo: rückgängig, zurück
    delete: löschen, loeschen
    sort: sortieren
    separate: trennen
    why: warum
    categories: kategorien
    category: kategorie
    tags: stichwort, stichwörter
    rules: regeln, regel
    stats: statistik
    members: mitglied, mitglieder
    settings: einstellungen
    setup: einrichten
    help: hilfe
    join: beitreten
    logins: zugänge
    keys: schlüssel
    household: haushalt
  verbs:
    add: neu, hinzufügen, anlegen
    list: liste
    rename: umbenennen
    retire: entfernen, löschen
    set: setzen, ändern
    default: standard
    merge: zusammenlegen
    save: sparen
    role: rolle
    leave: verlassen
    revoke: widerrufen
  options:
    rename:
      to: in, zu
    merge:
      into: mit, in
    role:
      owner: Eigentümer, Inhaber
      adult: Erwachsener, Erwachsene
      child: Kind
    every:
      days: Tage, Tag
      weeks: Wochen, Woche
      months: Monate, Monat
      years: Jahre, Jahr
    accounts:
      joint: gemeinsam
      loan: Kredit
      investment: Geldanlage
    loan:
      at: zu
    budgets:
      carry: Übertrag
      no carry: ohne Übertrag
      from: ab
      "off": aus
    recurring:
      daily: täglich
      weekly: wöchentlich
      monthly: monatlich
      quarterly: vierteljährlich
      yearly: jährlich
      every: alle, jeden, jede, jedes
      from: ab
      until: bis
      variable: variabel
    goals:
      by: bis
      in: auf
    trip:
      until: bis
      from: ab
      end: Ende, beenden
    debts:
      all: alle
      due: fällig
      rename: umbenennen
      write off: abschreiben
    settings:
      split: teilen
      currency: Währung
      zone: Zeitzone
      locale: Sprache
      payday: Zahltag
      digests: Zusammenfassungen
      reminders: Erinnerungen
      voice: Sprachnachrichten
      "on": an
      "off": aus
  samples:
    coffee: Kaffee
    rent: Miete
    water: Wasser
    flat: Wohnung
    cleaner: Putzhilfe
    electricity: Strom
    dinner: Essen
    split: teilen
    lent Alex 50: Alex 50 geliehen
    hotel: Hotel
    Pets: Haustiere
    Leisure: Vergnügen
    Holiday: Urlaub
    Car: Auto
    Bike: Fahrrad
    Scooter: Roller
    Savings: Sparkonto
    Mortgage: Hypothek
    rome: rom
    "#rome": "#rom"
    italy: italien
    "#prague": "#prag"
    "#holiday": "#urlaub"
    amount: Betrag
    category: Kategorie
    yesterday: gestern
    sunday: Sonntag
    march: März
    May: Mai
    last month: letzten Monat
    by member: nach Person
    paid by: bezahlt von
    transfer to: Umbuchung auf
    from: von
    to: bis
  topics:
    all: alle, alles, befehle
    typing: eintrag, einträge, ausgabe, einnahme, erstattung, umbuchen, umbuchung, privat
    correcting: korrigieren, fehler
    reports: berichte, diagramm, fragen
    balances: kontostand, kreditkarte, sparkonto, bargeld
    sharing: teilen, aufteilen, leihen
    planning: planen, miete, rechnungen, sparen
    bank: kontoauszug, auszug
    members: partner, partnerin, einladen, kind
    loans: hypothek, kredit, darlehen, zinsen
