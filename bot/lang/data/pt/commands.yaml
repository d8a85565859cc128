# The English file says how these tables are used.
commands:
  names:
    month: mês
    year: ano
    total: total, soma
    find: buscar, procurar
    pending: pendentes
    owed: acertos
    settle: acertar
    debts: dívida, dívidas
    networth: patrimônio
    accounts: conta, contas
    left: sobra, disponível
    budgets: orçamento, orçamentos
    recurring: recorrente, recorrentes
    upcoming: próximos
    subscriptions: assinaturas
    goals: meta, metas
    trip: viagem, viagens
    import: importar
    review: revisar
    reconcile: conciliar
    export: exportar
    report: relatório
    edit: editar, alterar
    undo: desfazer
    delete: apagar, excluir
    sort: classificar
    separate: separar
    why: porquê
    categories: categorias
    category: categoria
    tags: etiqueta, etiquetas
    rules: regras, regra
    stats: estatísticas
    members: membro, membros
    settings: ajustes, configurações
    setup: configurar
    help: ajuda
    join: entrar
    logins: acessos
    keys: chave, chaves
    household: casa
  verbs:
    add: adicionar, criar
    list: lista
    rename: renomear
    retire: remover, apagar, excluir
    set: alterar, definir
    default: padrão
    merge: juntar, mesclar
    save: guardar, poupar
    role: papel
    leave: sair
    revoke: revogar
  options:
    rename:
      to: para
    merge:
      into: com, em
    role:
      owner: dono, dona, proprietário
      adult: adulto, adulta
      child: criança
    every:
      days: dias, dia
      weeks: semanas, semana
      months: meses, mês
      years: anos, ano
    accounts:
      joint: conjunta
      loan: empréstimo
      investment: investimento
    loan:
      at: a
    budgets:
      carry: acumular
      no carry: sem acumular
      from: desde, a partir de
      "off": não
    recurring:
      daily: diariamente
      weekly: semanal, semanalmente
      monthly: mensal, mensalmente
      quarterly: trimestral
      yearly: anual, anualmente
      every: a cada, cada, todo, toda
      from: desde, a partir de
      until: até
      variable: variável
    goals:
      by: até
      in: em
    trip:
      until: até
      from: desde
      end: fim, encerrar
    debts:
      all: todas
      due: vence
      rename: renomear
      write off: perdoar
    settings:
      split: dividir
      currency: moeda
      zone: fuso
      locale: idioma
      payday: pagamento
      digests: resumos
      reminders: lembretes
      voice: voz
      "on": sim
      "off": não
  samples:
    coffee: café
    rent: aluguel
    water: água
    flat: apartamento
    cleaner: faxina
    electricity: luz
    dinner: jantar
    split: dividir
    lent Alex 50: emprestei 50 para Alex
    hotel: hotel
    Pets: Animais
    Leisure: Diversão
    Holiday: Férias
    Car: Carro
    Bike: Bicicleta
    Scooter: Patinete
    Savings: Poupança
    Mortgage: Financiamento
    rome: roma
    "#rome": "#roma"
    italy: itália
    "#prague": "#praga"
    "#holiday": "#férias"
    amount: valor
    category: categoria
    yesterday: ontem
    sunday: domingo
    march: março
    May: maio
    last month: mês passado
    by member: por pessoa
    paid by: pago por
    transfer to: transferência para
    from: de
    to: até
  topics:
    all: tudo, todos, comandos
    typing: lançamento, gasto, receita, reembolso, transferência, privado
    correcting: corrigir, erro
    reports: relatórios, gráfico, perguntas
    balances: saldo, cartão, poupança, dinheiro
    sharing: dividir, compartilhar, emprestar
    planning: planejar, aluguel, boletos, poupar
    bank: banco, extrato
    members: parceiro, parceira, convidar, filho
    loans: financiamento, empréstimo, hipoteca, juros
