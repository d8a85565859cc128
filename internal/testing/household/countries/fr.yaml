locale: fr-FR
currency: EUR
zone: Europe/Paris
accounts: {bank: Courant, card: Visa, savings: Livret, cash: Espèces}
price_percent: 85
tips: [0, 0, 0, 0, 0, 5]
decimal_comma: true
date_order: dmy
typing: {yesterday: hier, private: privé, refund: "remboursement {amount} {words}", transfer: "virement {amount} de {from} vers {to}", parts: [courses, vêtements]}
wording:
  purchase: {bank: "CARTE X9032 {dd/mm} {shop}", card: "{shop}"}
  refund: {bank: "CARTE X9032 REMBT {dd/mm} {shop}", card: "AVOIR {shop}"}
  card_payment: ["PRLV SEPA CARTE VISA RELEVE ########", "REGLEMENT PAR PRELEVEMENT - MERCI"]
  save: ["VIR EMIS VERS LIVRET A REF #######", "VIR RECU DE M OU MME MOREL"]
  unsave: ["VIR EMIS VERS COMPTE COURANT", "VIR RECU DE LIVRET A REF #######"]
  withdrawal: "CARTE X9032 RETRAIT DAB {dd/mm} LYON GAMBETTA ########"
  interest: INTERETS CREDITEURS
  fee: COTISATION MENSUELLE OFFRE ESSENTIEL
  tradesmen: ["VIR INSTANTANE EMIS POUR: SARL PERRIN PLOMBERIE", "CHEQUE ####"]
  friends: ["VIR INST RECU DE: MLLE CLAIRE VASSEUR", "VIR RECU DE: MME ODILE MOREL MOTIF: ANNIVERSAIRE"]
  windfall: "REMISE CHEQUE #######"
shops:
  groceries:
    - ["CARREFOUR MARKET LYON 7", carrefour, courses]
    - ["E.LECLERC CHAMPVERT", leclerc, courses]
    - ["MONOP 1284", monoprix]
    - ["LIDL 3317", lidl, courses]
  cafe:
    - ["BOUL MAISON POZZOLI", boulangerie, pain]
    - ["SUMUP *CAFE MOKXA", café]
    - ["PAUL PART DIEU", sandwich, café]
  restaurant:
    - ["LE BOUCHON DES FILLES", resto, dîner]
    - ["SARL CHEZ MARCO", pizzeria, resto]
    - ["SUSHI SHOP LYON 6", sushi]
    - ["BRASSERIE GEORGES", brasserie, déjeuner]
  delivery: [["UBER *EATS HELP.UBER.COM", uber eats], ["DELIVEROO.FR", deliveroo, pizza]]
  fuel: [["TOTAL MKT FR RELAIS GERLAND", essence], ["DAC INTERMARCHE", essence, gasoil]]
  transit: [["SNCF-VOYAGEURS", train, sncf], ["TCL RELATION USAGERS", métro], ["APRR AUTOROUTE", péage]]
  online: [["AMAZON PAYMENTS PARIS", amazon], ["AMZN Mktp FR*@#@@#@@#4", amazon, livres], ["MGP*Vinted ########", vinted]]
  store: [["DECATHLON 0093", decathlon], ["LEROY MERLIN BRON", leroy merlin, bricolage], ["FNAC BELLECOUR", fnac, cadeau], ["KIABI 214", kiabi, vêtements]]
  pharmacy: [["PHIE DES FACULTES", pharmacie], ["GRANDE PHARMACIE LYONN", pharmacie]]
  barber: [["SAS TCHIP COIFFURE", coiffeur], ["SUMUP *L ATELIER DE LEO", coiffeur]]
bills:
  salary: ["VIR RECU DE: ATELIERS VERNAY SAS MOTIF: PAIE {ddmm}", salaire]
  wage: ["VIR RECU DE: DRFIP RHONE MOTIF: REMUNERATION"]
  rent: ["VIR PERM POUR: REGIE SAINT-CLAIR REF: LOT 214", loyer]
  streaming: ["NETFLIX.COM", netflix]
  phone: ["PRLV SEPA FREE MOBILE REF: fmpmt-#########", forfait]
  gym: ["PRLV SEPA BASIC FIT II SA", salle de sport]
  music: ["DEEZER PARIS"]
  energy: ["PRLV SEPA EDF CLIENTS PARTICULIERS ##########"]
  insurance: ["PRLV SEPA MAIF NIORT"]
layouts:
  bank: {semicolon: true, decimal_comma: true, date: "02/01/2006", header: [Date, Libellé, Débit euros, Crédit euros], row: ["{booked}", "{text}", "{out}", "{in}"], newest_first: true}
  card: {semicolon: true, decimal_comma: true, date: "02/01/2006", header: [Date opération, Libellé, Montant, Devise], row: ["{booked}", "{text}", "{amount}", EUR], newest_first: true}
  savings: {semicolon: true, decimal_comma: true, date: "02/01/2006", header: [Date, Date de valeur, Montant, Libellé, Solde], row: ["{booked}", "{booked}", "{amount}", "{text}", "{balance}"]}
