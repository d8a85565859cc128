locale: de-DE
currency: EUR
zone: Europe/Berlin
accounts: {bank: Giro, card: Visa, savings: Tagesgeld, cash: Bargeld}
price_percent: 85
tips: [0, 0, 5, 7, 10, 10]
decimal_comma: true
date_order: dmy
typing: {yesterday: gestern, private: privat, refund: "erstattung {amount} {words}", transfer: "{amount} von {from} auf {to}", parts: [lebensmittel, drogerie]}
wording:
  purchase: {bank: "{shop} | {iso} Debitk.1 2029-12", card: "{shop}"}
  refund: {bank: "{shop} | Gutschrift {iso} Debitk.1 2029-12", card: "{shop}"}
  pending: "{shop}"
  card_payment: ["Kartenservice Bank AG | Kreditkartenabrechnung 4748XXXXXXXX2260", "Ausgleich Kreditkarte gem. Abrechnung"]
  save: ["Ana und Ben Vogt | Sparen", "Ana und Ben Vogt | Sparen"]
  unsave: ["Ana und Ben Vogt | Umbuchung", "Ana und Ben Vogt | Umbuchung"]
  withdrawal: "SPARKASSE KOELNBONN GA 0000#### | Bargeldauszahlung {iso} Debitk.1"
  interest: "Abschluss | Habenzinsen"
  fee: "Entgeltabschluss | Kontoführung"
  tradesmen: ["Schmidt und Sohn | Rechnung 27-####", "Elektro Yilmaz GmbH | RE #####"]
  friends: ["Katrin Oberle | Danke fürs Auslegen", "Helga Vogt | Für die Kinder"]
  windfall: "Mueller GmbH | Honorar ####"
shops:
  groceries:
    - ["REWE SAGT DANKE. 43400127//Koeln/DE", rewe, einkauf]
    - ["ALDI SUED//Koeln/DE", aldi, wocheneinkauf]
    - ["EDEKA ZICKUHR//KOELN/DE", edeka, lebensmittel]
    - ["DANKE, IHR LIDL//Koeln/DE", lidl]
  cafe:
    - ["Baeckerei Merzenich Fil. 12", bäcker, brötchen]
    - ["SumUp .Cafe Sehnsucht", kaffee, cappuccino]
    - ["KAMPS HBF 5521", kaffee, bäcker]
  restaurant:
    - ["L OSTERIA KOELN MEDIAPARK", italiener, pizza]
    - ["Brauhaus Puetz", brauhaus, abendessen]
    - ["HANS IM GLUECK 0381", burger, mittagessen]
    - ["ZETTLE_*BUN CHA HANOI", vietnamese, abendessen]
  delivery: [["Lieferando.de Amsterdam", lieferando, pizza], ["Wolt Berlin", wolt]]
  fuel: [["ARAL Station 140318122", tanken, aral], ["JET-Tankstelle 4471", tanken]]
  transit: [["DB Vertrieb GmbH @@#@#@", bahn, zugticket], ["KVB AG Ticketautomat", fahrkarte], ["EasyPark GmbH", parken]]
  online: [["AMZN Mktp DE*@#@@#@@#4", amazon], ["Zalando Payments GmbH", zalando, schuhe], ["PAYPAL *THALIA 35314369001", bücher, thalia]]
  store: [["DM-DROGERIE MARKT D2K7", dm, drogerie], ["OBI MARKT 361 KOELN", obi, baumarkt], ["IKEA 148 KOELN GODORF", ikea], ["H+M 0457 SAGT VIELEN DANK", kleidung]]
  pharmacy: [["Apotheke am Neumarkt", apotheke], ["Dom-Apotheke Dr. Lenz", apotheke, medikamente]]
  barber: [["SumUp .Haarwerk Suelz", friseur], ["SALON DILEK", friseur]]
bills:
  salary: ["Rheinwerk Technik GmbH | LOHN/GEHALT 00417/{ddmm}", gehalt]
  wage: ["Stadt Koeln Stadtkasse | Bezuege 7731902"]
  rent: ["Hausverwaltung Brandt KG | Miete Whg 7 Berrenrather Str.", miete]
  streaming: ["NETFLIX.COM Amsterdam", netflix]
  phone: ["Telekom Deutschland GmbH | Mobilfunk Kundenkonto 0048812 RG ##########", handy]
  gym: ["RSG Group GmbH | McFIT Beitrag 51-#######", fitnessstudio]
  music: ["Spotify P#@#@@##@# Stockholm"]
  energy: ["RheinEnergie AG | Vertragskonto 2004418871 Strom"]
  insurance: ["HUK-COBURG | Kfz-Vers. 618/204417-K"]
layouts:
  bank: {semicolon: true, decimal_comma: true, date: "02.01.06", header: [Buchungsdatum, Status, Auftraggeber/Empfänger, Verwendungszweck, Betrag (€)], row: ["{booked}", "{status}", "{text}", "{memo}", "{amount}"], booked: Gebucht, pending: Vorgemerkt, newest_first: true}
  card: {semicolon: true, decimal_comma: true, date: "02.01.2006", header: [Belegdatum, Buchungsdatum, Beschreibung, Betrag (EUR)], row: ["{made}", "{booked}", "{text}", "{amount}"], newest_first: true}
  savings: {semicolon: true, decimal_comma: true, date: "02.01.2006", header: [Buchung, Auftraggeber/Empfänger, Verwendungszweck, Saldo, Betrag, Währung], row: ["{booked}", "{text}", "{memo}", "{balance}", "{amount}", EUR], newest_first: true}
