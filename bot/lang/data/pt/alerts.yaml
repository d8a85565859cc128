# The words by which bank alerts are read. Letter case and accents do not count. The English file explains the lists.
alerts:
  paid: |
    pago, paga, pagou, gastou, debitado, debitada, enviado, enviada, enviou, cobrado, transferiu, sacou, comprou
    recebemos seu pagamento, recebemos o seu pagamento, recebemos seu pedido, pedido recebido
    pagaste, enviaste, gastaste
  purchase: |
    compra, pagamento, débito, transferência, pix, saque, levantamento, pedido, encomenda, transação, boleto, movimento, ted, corrida
    viagem, recibo
  received: |
    te pagou, te transferiu
    recebido, recebida, recebeu, creditado, creditada, depositado, caiu, te enviou, lhe enviou, enviou-lhe, te mandou, enviou para você
    a seu favor, entrou
    recebeste
  credit: |
    depósito, crédito de, crédito em conta, salário, rendimento, ordenado
  refund: |
    estorno, estornada, estornado, reembolso, reembolsado, devolução, devolvido, devolvida
    devolvemos, estornamos, reembolsamos
  declined: |
    suspensa, anulada, anulado
    recusada, recusado, negada, negado, não autorizada, não autorizado, não aprovada, não aprovado, não foi, não realizada, insuficiente
    falhou, cancelada, cancelado, bloqueada, bloqueado, rejeitada, rejeitado
  not_yet: |
    vence, vencimento, vencerá, será debitado, será debitada, será cobrado, agendado, agendada, agendamento, lembrete, solicitou
    solicitação, pediu, está cobrando, está pedindo, pedido de dinheiro, cobrança, fechou, fechada, aguardando, confirme, confirma
    pague, boleto emitido, novo boleto, você reconhece
  doubt: |
    não, será, amanhã, está disponível, quer
    pode, poderá, vai ser, vamos
  advert: |
    oferta, empréstimo, pré-aprovado, pré-aprovados, até, desconto, ganhe, aproveite, promoção, cupom, contrate, simule, indique
    concorra
  neutral: |
    cartão de crédito, cartão de débito, forma de pagamento, código postal, código de rastreio, código de barras, mercado pago
    sem juros
  balance: |
    último lançamento
    saldo, disponível, limite, cheque especial, plafond
    este mês, neste mês, do mês
  extra: |
    taxa, tarifa, iof, frete, subtotal, portes, iva, gorjeta
  total: |
    total, valor total
  card: |
    cartão, visa, mastercard, elo, cartão de crédito, cartão de débito
  account: |
    conta, cc
  ending: |
    final, terminado em, terminada em, com final
  voice: |
    te pagou, te mandou, te transferiu
    seu, sua, seus, suas, você, te enviou, lhe, o teu, a tua, obrigado por, obrigado pela, prezado, prezada, recebeu
  formal: |
    te pagou, te enviou, te mandou, te transferiu
    fatura
    aprovada, aprovado, realizada, realizado, efetuado, efetuada, efectuado, autorizada, com sucesso, no valor de, transação, informa
    estabelecimento, debitado, creditado, recusada, negada, pré-aprovado, você recebeu, você pagou, você enviou, você fez, pix enviado
    pix recebido, transferência recebida, pagamento de, estorno de, subtotal, confirmado, solicitou
  small_print: |
    se não, caso não, não reconhece, não foi você, ligue, dúvidas, saiba mais, acesse, responda, https, www
  chatty: |
    eu, meu, minha, meus, paguei, comprei, gastei, recebi, privado, dividir, dividido, amor, mãe, pai, kkk
  greeting: |
    olá, oi, prezado, prezada
  reference: |
    referência, ref, nº, n, número, id, pedido, cpf, cnpj, código de autorização, aut
  cash_machine: |
    caixa eletrônico, saque, levantamento, banco24horas
  card_bill: |
    pagamento da fatura, pagamento da sua fatura, pagamento de fatura
  yesterday: |
    ontem
  at: |
    em, no, na, estabelecimento, comerciante
  to: |
    para, a, ao, favorecido, destinatário
    beneficiário, recebedor
  from: |
    de, do, da, remetente, por
  about: |
    de, do, da
  filler: |
    o, os, as, um, uma, com, e, é, foi, às, dia, hoje, data, hora, valor, novo, nova, via, pelo, pela, obrigado, crédito, dinheiro, r
    assunto
  secret_code: |
    código de verificação, código de segurança, código de confirmação, código de acesso, código de ativação, código de validação
    código de autenticação, código de uso único, senha temporária, senha de uso único, código sms, itoken, chave de segurança
  any_code: |
    código, senha, token, código de autorização
  secrecy: |
    não compartilhe, nunca compartilhe, não partilhe, não o partilhe, não informe, nunca informe, com ninguém, a ninguém, válido, expira
    digite, insira, introduza, para confirmar, para autorizar, para validar
  code_link: |
    é
  code_topic: |
    acessar, aceder, dispositivo, aparelho, ativar, ativação, cadastrar, cadastro, registar, identidade, verificar, verificação
    vincular, redefinir, internet banking
  done: |
    aprovado, realizado, realizou, efetuado, efetuou, efectuado, autorizado, confirmado, concluído, processado, feito, fez
    com sucesso, obrigado por, obrigado pela
    deu certo
  memo: |
    mensagem, descrição
  approval: |
    confirmar, confirme, autorizar, autorize, aprovar, aprove, validar, valide, tentativa, tentando, foi você, precisa
  use_code: |
    use, utilize, digite, insira, informe, introduza
    digitando, informando
messages:
  ask.digits: "A que conta pertencem os dígitos {1}? Vou lembrar a sua resposta."
  note.digits: "De agora em diante, os avisos com os dígitos {1} vão para {2}."
  alert.secret: "Isso parece um código de uso único ou uma chave, por isso não li nem guardei. É melhor apagar a sua mensagem."
  alert.no_payment: "Não encontrei nenhum pagamento concluído nesse aviso, por isso nada foi salvo. Se você pagou, escreva assim: `café 3,50`."
  refusal.unclear_alert: "Por esse aviso não sei se o dinheiro entrou ou saiu, por isso nada foi salvo. Escreva assim: `café 3,50` ou `+50 presente`."
