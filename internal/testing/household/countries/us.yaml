locale: en-US
currency: USD
zone: America/Los_Angeles
accounts: {bank: Checking, card: Visa, savings: Savings, cash: Cash}
price_percent: 100
tips: [15, 18, 18, 20, 20, 22, 25, 0]
date_order: mdy
typing: {yesterday: yesterday, private: private, refund: "refund {amount} {words}", transfer: "move {amount} from {from} to {to}", parts: [groceries, household stuff]}
wording:
  purchase: {bank: "DEBIT CARD PURCHASE {mm/dd} {shop}", card: "{shop}"}
  refund: {bank: "DEBIT CARD CREDIT {mm/dd} {shop}", card: "{shop}"}
  pending: "POS AUTH {shop}"
  card_payment: ["CHASE CREDIT CRD EPAY ########## WEB ID: 5760039224", "Payment Thank You-Mobile"]
  save: ["Online Transfer to SAV ...4471 transaction ###########", "Online Transfer from CHK ...0932 transaction ###########"]
  unsave: ["Online Transfer to CHK ...0932 transaction ###########", "Online Transfer from SAV ...4471 transaction ###########"]
  withdrawal: "ATM WITHDRAWAL ###### {mm/dd} 1120 SW MAIN ST"
  interest: INTEREST PAYMENT
  fee: MONTHLY SERVICE FEE
  tradesmen: ["Zelle payment to Ortega Plumbing @@@##@@#@", "CHECK 1###", "Zelle payment to Dana Whitlock @@@##@@#@"]
  friends: ["Zelle payment from PRIYA RAMAN ###########", "VENMO CASHOUT PPD ID: 5264681992"]
  windfall: "REMOTE ONLINE DEPOSIT ####"
shops:
  groceries:
    - ['TRADER JOE S \#552 PORTLAND OR', trader joes, groceries]
    - ['FRED-MEYER \#0375 TIGARD OR', fred meyer, groceries]
    - ['COSTCO WHSE \#0111 TIGARD OR', costco]
    - ["WHOLEFDS BRD 10266", whole foods, groceries]
  cafe:
    - ["STARBUCKS STORE 14027", coffee, starbucks, latte]
    - ["SQ *HEART ROASTERS Portland OR", coffee]
    - ["TST* GRAND CENTRAL BAKE", bakery, coffee]
  restaurant:
    - ["OLIVE GARDEN 0021 TIGARD OR", olive garden, dinner]
    - ["TST* POR QUE NO - MISSI", tacos, lunch, dinner]
    - ["SUSHI HANA BEAVERTON OR", sushi, dinner]
    - ["MCMENAMINS JOHN BARLEYC", pub, dinner]
  delivery: [["DD *DOORDASH THAIPALACE", doordash, takeout], ["DOMINO'S 7241", pizza, dominos]]
  fuel: [["CHEVRON 0093417", gas, chevron], ["SHELL OIL 57444281309", gas]]
  transit: [["UBER *TRIP @@@@# HELP.UBER.COM", uber], ["LYFT *RIDE", lyft, taxi], ["CITY OF PORTLAND PARKING", parking]]
  online: [["AMZN Mktp US*#@#@@#@@#", amazon], ["Amazon.com*@@#@##@@#", amazon, books], ["PAYPAL *ETSY 4029357733", etsy, gift]]
  store: [["TARGET 00003459", target], ['THE HOME DEPOT \#4002', home depot, paint], ["OLD NAVY US 6115", old navy, kids clothes], ['REI \#43 TUALATIN', rei, jacket]]
  pharmacy: [['WALGREENS \#5780', walgreens, pharmacy], ['CVS/PHARMACY \#16742', cvs, prescription]]
  barber: [["GREAT CLIPS AT PROGRESS", haircut], ["SQ *BISHOPS CUTS", haircut]]
bills:
  salary: ["NORTHBEAM LABS PAYROLL PPD ID: 9111111103", paycheck]
  wage: ["TIGARD SCH DIST DIRECT DEP PPD ID: 1936000839"]
  rent: ["CEDARLINE PROPERT WEB PMTS @@#@#@ WEB ID: 9000327993", rent]
  streaming: [Netflix.com, netflix]
  phone: ["T-MOBILE PCS SVC ####### WEB ID: 0000450304", phone]
  gym: ["PLANET FIT CLUB FEES PPD ID: 1710602737", gym]
  music: ["Spotify USA"]
  energy: ["PORTLAND GENERAL BILLPAY PPD ID: 9930256820"]
  insurance: ["STATE FARM RO 27 SFPP PPD ID: 9000307001"]
layouts:
  bank: {date: "2006-01-02", header: [Date, Description, Category, Amount, Status], row: ["{booked}", "{text}", "{category}", "{amount}", "{status}"], booked: Posted, pending: Pending, newest_first: true}
  card: {date: "01/02/2006", header: [Transaction Date, Post Date, Description, Category, Amount, Memo], row: ["{made}", "{booked}", "{text}", "{category}", "{amount}", ""], newest_first: true}
  savings: {date: "01/02/2006", header: [Date, Description, Amount, Running Bal.], row: ["{booked}", "{text}", "{amount}", "{balance}"]}
