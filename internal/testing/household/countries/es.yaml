locale: es-ES
currency: EUR
zone: Europe/Madrid
accounts: {bank: Corriente, card: Visa, savings: Ahorros, cash: Efectivo}
price_percent: 70
tips: [0, 0, 0, 0, 5, 8]
decimal_comma: true
date_order: dmy
typing: {yesterday: ayer, private: privado, refund: "devolución {amount} {words}", transfer: "traspaso {amount} de {from} a {to}", parts: [comida, limpieza]}
wording:
  purchase: {bank: "COMPRA {shop}, TARJETA 5489XXXXXXXX3320 , COMISION 0,00", card: "{shop}"}
  refund: {bank: "DEVOLUCION COMPRA {shop}, TARJETA 5489XXXXXXXX3320", card: "{shop}"}
  pending: "{shop}"
  card_payment: ["LIQUIDACION DE LAS TARJETAS DE CREDITO DEL CONTRATO 0049 502 7714", "PAGO RECIBO MES ANTERIOR"]
  save: ["TRASPASO A CUENTA AHORRO", "TRASPASO RECIBIDO DE CUENTA NOMINA"]
  unsave: ["TRASPASO EMITIDO A CUENTA NOMINA", "TRASPASO DESDE CUENTA AHORRO"]
  withdrawal: "REINTEGRO CAJERO ############, TARJETA 5489XXXXXXXX3320"
  interest: ABONO DE INTERESES
  fee: COMISION DE MANTENIMIENTO
  tradesmen: ["TRANSFERENCIA A FAVOR DE Reformas Quintana SL CONCEPTO Fra ###", "BIZUM A FAVOR DE RAUL ESTEVE CONCEPTO caldera"]
  friends: ["BIZUM DE NURIA CAMPOS CONCEPTO regalo", "TRANSFERENCIA DE AMPARO SOLER GIL"]
  windfall: "TRANSFERENCIA DE ACADEMIA TURIA SL"
shops:
  groceries:
    - ["MERCADONA RUZAFA VALENCIA", mercadona, compra, súper]
    - ["CONSUM V.CUBA", consum, súper]
    - ["CARREF CAMPANAR", carrefour, compra]
    - ["LIDL VLC-PERIS Y VALERO", lidl]
  cafe:
    - ["CAFETERIA LA ESQUINA", café, desayuno]
    - ["HORNO SAN BARTOLOME", pan, panadería]
    - ["SumUp *Bluebell", café]
  restaurant:
    - ["REST. CASA CARMELA", comida, paella]
    - ["BAR RICARDO", tapas, cena]
    - ["GOIKO GRILL COLON", hamburguesas, cena]
    - ["HOSTELERIA MARVAL SL", restaurante, cena]
  delivery: [["Glovo {ddmm} @@#@@#@@", glovo], ["TELEPIZZA 0412", telepizza, pizza]]
  fuel: [["E.S. REPSOL AUSIAS MARCH", gasolina, repsol], ["PLENOIL US 118", gasolina]]
  transit: [["RENFE VIRTUAL INTERNET", tren, renfe], ["CABIFY ES @@#@@#", cabify, taxi], ["EMT VALENCIA", autobús]]
  online: [["AMZN Mktp ES*@#@@#@@#4", amazon], ["WWW.AMAZON.* @@#@#@@#5", amazon, libros], ["PAYPAL *ALIEXPRESS", aliexpress]]
  store: [["EL CORTE INGLES PINTOR SOR", corte inglés, regalo], ["ZARA COLON 3341", zara, ropa], ["DECATHLON ALFAFAR", decathlon], ["LEROY MERLIN MASSANASSA", leroy merlin]]
  pharmacy: [["FCIA. LDA. M. BELTRAN", farmacia], ["FARMACIA GRAN VIA 24H", farmacia]]
  barber: [["PELUQUERIA TONI Y EVA", peluquería], ["BARBERIA EL CARMEN", corte de pelo]]
bills:
  salary: ["TRANSFERENCIA DE LEVANTE LOGISTICA SA, CONCEPTO NOMINA", nómina]
  wage: ["ABONO NOMINA GENERALITAT VALENCIANA"]
  rent: ["TRANSFERENCIA PERIODICA A FAVOR DE Fincas Albors CONCEPTO Piso 3B", alquiler]
  streaming: ["NETFLIX.COM", netflix]
  phone: ["RECIBO TELEFONICA MOVILES Nº RECIBO 0049 #### ###", móvil]
  gym: ["RECIBO VIVAGYM SL Nº RECIBO 0049 #### ###", gimnasio]
  music: ["SPOTIFY P#@#@@##@#"]
  energy: ["RECIBO IBERDROLA CLIENTES SAU Nº RECIBO 0049 #### ###"]
  insurance: ["RECIBO MAPFRE ESPANA Nº RECIBO 0049 #### ###"]
layouts:
  bank: {semicolon: true, decimal_comma: true, date: "02/01/2006", header: [FECHA OPERACIÓN, FECHA VALOR, CONCEPTO, IMPORTE EUR, SALDO], row: ["{booked}", "{made}", "{text}", "{amount}", "{balance}"], newest_first: true}
  card: {semicolon: true, decimal_comma: true, date: "02/01/2006", header: [Fecha, Concepto, Estado, Importe], row: ["{booked}", "{text}", "{status}", "{amount}"], booked: Confirmado, pending: Pendiente, newest_first: true}
  savings: {semicolon: true, decimal_comma: true, date: "02/01/2006", header: [Fecha, Descripción, Importe (€), Saldo (€)], row: ["{booked}", "{text}", "{amount}", "{balance}"], newest_first: true}
