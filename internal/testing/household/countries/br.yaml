locale: pt-BR
currency: BRL
zone: America/Sao_Paulo
accounts: {bank: Corrente, card: Visa, savings: Poupança, cash: Dinheiro}
price_percent: 280
tips: [10, 10, 10, 12, 13, 0]
decimal_comma: true
date_order: dmy
typing: {yesterday: ontem, private: privado, refund: "estorno {amount} {words}", transfer: "transferir {amount} de {from} para {to}", parts: [mercado, limpeza]}
wording:
  purchase: {bank: "Compra no débito - {shop}", card: "{shop}"}
  refund: {bank: "Estorno - Compra no débito - {shop}", card: 'Estorno de "{shop}"'}
  card_payment: ["Pagamento de fatura", "Pagamento recebido"]
  save: ["Aplicação Poupança", "DEPOSITO TRANSF C/C"]
  unsave: ["RESGATE PARA C/C", "Resgate Poupança"]
  withdrawal: "Saque - Banco24Horas ######"
  interest: REMUNERACAO BASICA E JUROS
  fee: Tarifa pacote de serviços
  tradesmen: ["Transferência enviada pelo Pix - Edivaldo Nunes Prates - •••.204.918-••", "Transferência enviada pelo Pix - REFRIGERACAO POLAR LTDA"]
  friends: ["Transferência recebida pelo Pix - Tatiane Moraes Lins - •••.771.038-••", "Transferência recebida pelo Pix - Osvaldo Reis - •••.310.448-••"]
  windfall: "PIX RECEBIDO ESCOLA AURORA LTDA"
shops:
  groceries:
    - ["PAO DE ACUCAR-1289", mercado, pão de açúcar]
    - ["ASSAI ATACADISTA LJ42", assaí, mercado]
    - ["CARREFOUR SPI 318", carrefour, supermercado]
    - ["HORTIFRUTI VILA MARIANA", hortifruti, feira]
  cafe:
    - ["PANIFICADORA ESTRELA", padaria, pão]
    - ["PAG*CafeDoPonto", café]
    - ["MP *LANCHESDAVO", lanche, café]
  restaurant:
    - ["REST SABOR DA TERRA", almoço, restaurante]
    - ["OUTBACK SHOP PAULISTA", outback, jantar]
    - ["PIZZARIA SPERANZA", pizza, jantar]
    - ["JRM COMERCIO DE ALIMEN", almoço]
  delivery: [["IFD*CANTINA DO BEPPE", ifood], ["RAPPI*RAPPI BRASIL", rappi, delivery]]
  fuel: [["AUTO POSTO JABAQUARA", gasolina, posto], ["POSTO IPIRANGA 2210", gasolina, etanol]]
  transit: [["Uber *Trip Help.Uber.Com", uber], ["99APP *99App", táxi], ["ESTAPAR 0871", estacionamento]]
  online: [["MERCADOLIVRE*#PRODUTOS", mercado livre], ["AMAZONMKTPLC*LOJANORTE", amazon, livros], ["SHOPEE *UtilidadesJK", shopee]]
  store: [["LOJAS RENNER FL 84", renner, roupa], ["LOJAS AMERICANAS 312", americanas], ["LEROY MERLIN TIETE", leroy merlin], ["CENTAURO CE51", tênis, presente]]
  pharmacy: [["DROGASIL1422", farmácia, drogasil], ["RAIA507", farmácia, remédio]]
  barber: [["PAG*BarbeariaDoZe", barbeiro, corte de cabelo], ["STUDIO BELLA HAIR", cabeleireiro]]
bills:
  salary: ["Transferência recebida - TECNOVALE SISTEMAS LTDA - Salário", salário]
  wage: ["Transferência recebida - COLEGIO HORIZONTE LTDA"]
  rent: ["Pagamento de boleto efetuado - IMOBILIARIA PAULISTANA", aluguel]
  streaming: ["Netflix.Com", netflix]
  phone: ["Débito automático - TELEFONICA BRASIL VIVO", celular]
  gym: ["Débito automático - SMARTFIT ESCOLA DE GINASTICA", academia]
  music: ["Dm *Spotify"]
  energy: ["Pagamento de boleto efetuado - ENEL DISTRIBUICAO SAO PAULO"]
  insurance: ["Débito automático - PORTO SEGURO CIA"]
layouts:
  bank: {date: "02/01/2006", header: [Data, Valor, Descrição], row: ["{booked}", "{amount}", "{text}"]}
  card: {date: "2006-01-02", header: [date, title, amount], row: ["{booked}", "{text}", "{owed}"], newest_first: true}
  savings: {semicolon: true, decimal_comma: true, date: "02/01/2006", header: [Data, Histórico, Crédito (R$), Débito (R$), Saldo (R$)], row: ["{booked}", "{text}", "{in}", "{out}", "{balance}"]}
