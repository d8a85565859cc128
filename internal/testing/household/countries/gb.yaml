locale: en-GB
currency: GBP
zone: Europe/London
accounts: {bank: Current, card: Visa, savings: Savings, cash: Cash}
price_percent: 75
tips: [0, 0, 0, 10, 10, 12]
date_order: dmy
typing: {yesterday: yesterday, private: private, refund: "refund {amount} {words}", transfer: "move {amount} from {from} to {to}", parts: [food shop, school uniform]}
wording:
  purchase: {bank: "{shop} CD 4417", card: "{shop}"}
  refund: {bank: "{shop} CD 4417", card: "{shop}"}
  pending: "{shop}"
  card_payment: ["BARCLAYCARD 492910******3008 DD", "PAYMENT RECEIVED - THANK YOU"]
  save: ["TO 30-94-57 41822760 EASY SAVER", "FROM 30-94-57 10773468"]
  unsave: ["TO 30-94-57 10773468", "FROM 30-94-57 41822760 EASY SAVER"]
  withdrawal: "LNK NOTEMACHINE HEADINGLEY CD 4417 {ddmm}"
  interest: "INTEREST (GROSS)"
  fee: ACCOUNT FEE
  tradesmen: ["K BRAITHWAITE HEATING ############ INV ###", "D OKAFOR ############ GARDEN"]
  friends: ["H PEMBERTON ############ THANKS", "MRS J ALDRIDGE ############ BIRTHDAY"]
  windfall: "NS&I PRIZE ##########"
shops:
  groceries:
    - ["TESCO STORES 3297", tesco, big shop, groceries]
    - ["SAINSBURYS S/MKTS", sainsburys, food shop]
    - ["ALDI 84 772", aldi]
    - ["M&S SIMPLY FOOD", marks and spencer, groceries]
  cafe:
    - ["COSTA COFFEE 43011", coffee, costa]
    - ["GREGGS PLC 1184", greggs, lunch]
    - ["ZETTLE_*LAYNES ESPRES", coffee, flat white]
  restaurant:
    - ["NANDOS LEEDS BRIGGATE", nandos, dinner]
    - ["THE ORIGINAL OAK", pub, pub lunch]
    - ["PIZZAEXPRESS 4102", pizza express, dinner]
    - ["SUMUP *THARAVADU", curry, dinner]
  delivery: [["DELIVEROO.CO.UK LONDON", deliveroo, takeaway], ["JUST EAT.CO.UK LTD", takeaway]]
  fuel: [["TESCO PFS 3851", petrol], ["MFG KIRKSTALL", petrol, diesel]]
  transit: [["TRAINLINE.COM LONDON", train, train tickets], ["FIRST WEST YORKSHIRE", bus], ["RINGGO PARKING", parking]]
  online: [["AMZNMktplace*@@#@#@@#4", amazon], ["AMAZON.CO.UK*@#@@#@@#5", amazon, books], ["PAYPAL *VINTED 35314369001", vinted, clothes]]
  store: [["B & Q 1162", diy, paint], ["ARGOS LTD", argos], ["JOHN LEWIS LEEDS", john lewis, present], ["NEXT RETAIL LTD 0512", clothes]]
  pharmacy: [["BOOTS 1129", boots, chemist], ["SUPERDRUG STORES PLC", superdrug, chemist]]
  barber: [["SUMUP *KINGS BARBERS", haircut], ["SQ *WESTROW", haircut]]
bills:
  salary: ["HOLBECK DIGITAL LTD BGC", salary]
  wage: ["LEEDS TH NHS TRUST BGC"]
  rent: ["PARKLANE LETTINGS SO 14 ASH GR", rent]
  streaming: ["NETFLIX.COM 18665797172", netflix]
  phone: ["EE LIMITED DD Q#################", mobile]
  gym: ["PURE GYM LTD DD", gym]
  music: ["SPOTIFY P#@#@@##@# STOCKHOLM"]
  energy: ["OCTOPUS ENERGY DD A-7F21C9D0"]
  insurance: ["ADMIRAL INSURANCE DD"]
layouts:
  bank: {date: "02/01/2006", header: [Transaction Date, Transaction Description, Debit Amount, Credit Amount, Balance], row: ["{booked}", "{text}", "{out}", "{in}", "{balance}"], newest_first: true}
  card: {date: "02/01/2006", header: [Date, Description, Amount, Status], row: ["{booked}", "{text}", "{owed}", "{status}"], booked: Cleared, pending: Pending, newest_first: true}
  savings: {date: "02 Jan 2006", header: [Date, Description, Paid out, Paid in, Balance], row: ["{booked}", "{text}", "{out}", "{in}", "{balance}"]}
