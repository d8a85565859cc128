messages:
  # cards
  "on": sim
  "off": não
  private: Privado
  nothing_saved: Nada foi salvo.
  button.confirm: Confirmar
  button.confirm_all: Confirmar os {1}
  button.cancel: Cancelar
  button.category: Categoria
  button.account: Conta
  button.back: Voltar
  button.retry: Tentar de novo
  button.undo: Desfazer
  button.always: Usar sempre {1}
  button.open: Abrir {1}
  button.more: Mais
  button.total: Total
  button.new_household: Nova casa
  kind.expense: Despesa
  kind.income: Receita
  kind.refund: Reembolso
  kind.transfer: Transferência
  kind.loan: Empréstimo
  kind.repayment: Pagamento de dívida
  kind.adjustment: Ajuste de saldo
  entry.settles: "{1} pagou a {2}"
  entry.lent: Emprestado a {1}
  entry.borrowed: Emprestado por {1}
  entry.repaid_by: Devolvido por {1}
  entry.repaid_to: Devolvido a {1}
  entry.shared: "Divisão: {1}"
  entry.paid_by: pago por {1}
  entry.refund_of: Reembolso de {1}
  entry.rate: "Câmbio ({1}) de {2}: 1 {3} = {4}"
  batch.added.one: "{1} lançamento"
  batch.added.other: "{1} lançamentos"
  batch.changed.one: "{1} alteração"
  batch.changed.other: "{1} alterações"
  batch.removed.one: "{1} lançamento removido"
  batch.removed.other: "{1} lançamentos removidos"
  batch.out: saem {1}
  batch.in: entram {1}
  card.file: todas-as-linhas.txt
  card.see_file: O arquivo lista todas as linhas.
  card.more_notes.one: … e mais {1} aviso.
  card.more_notes.other: … e mais {1} avisos.
  card.rationale: "Modelo: {1}"
  card.for_adult: De {1}. Um adulto confirma.
  card.for_owner: Um titular decide.
  card.sent_to_group: Um adulto precisa confirmar, por isso o cartão está no grupo da casa.
  card.replaced: Substituído pelo cartão abaixo.
  card.cancelled: Cancelado. Nada foi salvo.
  card.conflict: "Conflito: {1}"
  card.late: O botão tinha expirado e nada foi salvo. Confira o cartão e toque de novo.
  card.differs: Algo mudou desde este cartão e nada foi salvo. Confira e toque de novo.
  held.off: "Não há câmbio {1} para {2}: as fontes estão desligadas. Fica em espera, ainda sem salvar."
  held.unreachable: "Não há câmbio {1} para {2}: a fonte não respondeu. Fica em espera, ainda sem salvar."
  held.not_published: "Não há câmbio {1} para {2}: nenhum foi publicado. Fica em espera, ainda sem salvar."
  held.next: Tente de novo ou escreva quanto deu em {1}, como `= 23,10`.
  ask.account: Qual conta?
  ask.to: Para qual conta?
  ask.account_named: Mais de uma conta corresponde a “{1}”. Qual?
  ask.account_unknown: Não há conta chamada “{1}”. Qual você quis dizer?
  ask.category: Qual categoria?
  ask.which_line: Para qual linha?
  ask.amount: Qual valor você quis dizer?
  ask.how_much: Quanto? Responda a este cartão com o valor.
  ask.currency: Qual moeda você quis dizer?
  ask.date: Qual data você quis dizer?
  ask.debt: Qual dívida?
  note.lookalike: "⚠ Parece o #{1} {2}, de {3}, que {4} já salvou."
  note.unverified: ⚠ Não encontrei {1} nas suas palavras. Confira o valor.
  note.trip: "Viagem {1}: os valores são em {2} até {3}."
  note.joint: "{1} é uma conta conjunta, então ninguém deve nada."
  note.balance: "Saldo de {1}: {2} → {3}"
  note.reconciled: ⚠ {1} está conciliada até {2}, e isto altera um lançamento anterior.
  receipt.saved: Salvo
  receipt.removed: "Removido: {1}"
  receipt.changed: "Alterado: {1}"
  tap.unknown: Este botão não vale mais aqui e nada foi salvo. Envie de novo ou veja `/pending`.
  tap.not_for_you: Este botão não é para você. Nada foi salvo.
  tap.not_yours: Este cartão não é seu; só {1} pode responder. Nada foi salvo.
  tap.needs_adult: Só um adulto pode confirmar. Nada foi salvo.
  tap.needs_owner: Só um titular pode decidir. Nada foi salvo.
  tap.replaced: Este cartão foi substituído por um mais novo. Use esse ou veja `/pending`.
  tap.still_held: Ainda não há câmbio e nada foi salvo.
  tap.saved: Já foi salvo.
  tap.saved_as: Já foi salvo como {1}.
  tap.cancelled: Este cartão foi cancelado. Nada foi salvo.
  tap.conflicted: Este cartão terminou em conflito. Nada foi salvo.
  tap.lapsed: Este cartão caducou após 30 dias. Nada foi salvo.
  change.change: "Alterar: {1}"
  change.remove: "Remover: {1}"
  change.restore: "Restaurar: {1}"
  change.forget: Esquecer a categoria aprendida para “{1}”
  change.new.member: "Novo membro: {1}"
  change.new.login: Vincular este acesso a {1}
  change.new.account: "Nova conta: {1}"
  change.new.category: "Nova categoria: {1}"
  change.new.tag: "Nova etiqueta: {1}"
  change.new.budget: "Orçamento: {1}"
  change.new.rule: "Novo lançamento recorrente: {1}"
  change.new.debt: "Nova dívida: {1}"
  change.new.goal: "Nova meta: {1}"
  change.new.trip: "Nova viagem: {1}"
  noun.settings: configurações
  noun.member: membro
  noun.login: acesso
  noun.chat: conversa
  noun.account: conta
  noun.category: categoria
  noun.tag: etiqueta
  noun.budget: orçamento
  noun.rule: lançamento recorrente
  noun.debt: dívida
  noun.goal: meta
  noun.trip: viagem
  noun.entries: lançamentos em um cartão
  noun.members: membros
  noun.accounts: contas
  noun.categories: categorias
  noun.tags: etiquetas
  field: "{1}: {2}"
  field.account: Conta
  field.amount: Valor
  field.carry: Acumular
  field.categories: Categorias
  field.category: Categoria
  field.currency: Moeda
  field.date: Data
  field.default: Conta padrão
  field.description: Descrição
  field.digests: Resumos
  field.due: Vencimento
  field.from: Desde
  field.kind: Tipo
  field.limit: Por mês
  field.locale: Idioma e região
  field.login: Acesso
  field.member: Membro
  field.merged: Unida a
  field.name: Nome
  field.owner: Titular
  field.payday: O mês começa no dia
  field.payer: Pago por
  field.privacy: Privacidade
  field.reconciled: Conciliada até
  field.refund_of: Reembolso de
  field.reminders: Lembretes
  field.repeats: Repetição
  field.role: Papel
  field.saved: Já guardado
  field.shares: Divisão
  field.status: Situação
  field.tags: Etiquetas
  field.target: Objetivo
  field.until: Até
  field.voice: Todos os áudios do grupo
  field.zone: Fuso horário
  role.owner: Titular
  role.adult: Adulto
  role.child: Criança
  member.suspended: saiu da conversa
  account.kind.bank: banco
  account.kind.cash: dinheiro
  account.kind.card: cartão
  account.kind.savings: poupança
  account.joint: conjunta
  rule.variable: pergunta a cada vez
  rule.every.day.one: todo dia
  rule.every.day.other: a cada {1} dias
  rule.every.week.one: toda semana
  rule.every.week.other: a cada {1} semanas
  rule.every.month.one: todo mês
  rule.every.month.other: a cada {1} meses
  rule.every.year.one: todo ano
  rule.every.year.other: a cada {1} anos

  # conversation
  stranger.join: Envie `/join` para um titular aceitar você.
  unknown_command: Não conheço esse comando. Veja `/help`.
  not_understood: Não encontrei um lançamento aí e nada foi salvo. Tente `café 3,50` ou veja `/help`.
  trouble.failing: Algo deu errado do meu lado e isso não foi processado. Nada foi salvo. Envie de novo.
  trouble.flooding: É muita coisa de uma vez, então vou mais devagar. Atendo tudo em ordem.
  start.greeting: Olá! Eu cuido das contas da casa. Envie `/start`, ou `/start BRL America/Sao_Paulo pt-BR` com sua moeda e seu fuso.
  start.currency: Em qual moeda vocês mantêm as contas?
  start.zone: Em qual fuso horário vocês estão?
  start.already: As contas já estão prontas. Escreva algo como `café 3,50` ou veja `/help`.
  start.tie: Você já tem uma casa. Confirme para manter as contas dela também nesta conversa.
  start.deaf.telegram: "Ainda não consigo ler este grupo: o modo de privacidade esconde as mensagens comuns. Torne-me administrador, ou desligue-o no BotFather (Bot Settings → Group Privacy) e me adicione de novo."
  start.deaf.slack: Ainda não consigo ler este canal. Convide-me e confira se o app tem as permissões do manifesto.
  claim.done: Este servidor agora é seu. Adicione-me ao grupo da casa e envie `/start` lá, ou envie `/start` aqui para cuidar das contas por conta própria.
  code.bad: Esse código está errado, já foi usado ou tem mais de uma hora.
  link.in_direct: Esse código é a chave do seu lugar nas contas; peça em mensagem direta.
  link.code: Do seu outro acesso, envie `/link {1}` em até uma hora. Vale uma vez; não o compartilhe.
  household.which: Para a casa de {1}. `/household` troca.
  household.now: Suas mensagens diretas vão para a casa de {1}.
  join.ask: "{1} quer entrar na casa."
  join.waiting: Um titular ainda precisa aceitar você; nada foi salvo.
  join.back: Olá de novo. Se era um lançamento, envie outra vez.
  found.title: Nova casa
  found.done: As contas estão abertas.
  found.next: Escreva algo como `café 3,50`. Os outros podem enviar `/join`, e `/help` mostra o resto.
  found.account: Main
  category.groceries: Mercado
  category.eating_out: Comer fora
  category.transport: Transporte
  category.housing: Moradia
  category.utilities: Contas da casa
  category.health: Saúde
  category.shopping: Compras
  category.fun: Lazer
  category.travel: Viagens
  category.salary: Salário
  category.other: Outros
  words.on: sim ligar
  words.off: nao desligar nenhuma
  unsaved.one: "Fora da conta: {1} lançamento não salvo ({2}). Veja `/pending`."
  unsaved.other: "Fora da conta: {1} lançamentos não salvos ({2}). Veja `/pending`."
  unsaved.unknown.one: "{1} ainda não se pode confirmar"
  unsaved.unknown.other: "{1} ainda não se podem confirmar"
  pending.none: Nada está esperando por você.
  pending.title.one: "{1} cartão pendente"
  pending.title.other: "{1} cartões pendentes"
  pending.apart: Fora da confirmação
  pending.held: em espera, sem câmbio
  pending.open_it: abra para responder
  list.more.one: … e mais {1} depois.
  list.more.other: … e mais {1} depois.
  pending.differs: "Não salvo, porque algo mudou: {1}. Veja `/pending`."
  month.spent: Gasto {1}
  month.income: Receitas {1}
  month.net: Sobra {1}
  month.before: "{1}: {2} de gastos"
  accounts.title: Contas
  accounts.none: Você não tem conta própria.
  account.yours_by_default: sua conta padrão
  categories.title: Categorias
  tags.title: Etiquetas
  rules.title: Categorias aprendidas com o que foi confirmado
  members.title: Membros
  chats.title: Conversas
  settings.title: Configurações
  list.none: Nada encontrado.
  find.latest: Últimos lançamentos
  find.total.one: "{1} lançamento · {2} de gastos"
  find.total.other: "{1} lançamentos · {2} de gastos"
  why.removed: (removido)
  why.entered: "{1} lançou {2}"
  why.confirmed: confirmado por {1}
  origin.phrase: digitado
  origin.command: por comando
  origin.model: lido pelo modelo
  origin.photo: de uma foto
  origin.voice: de um áudio
  origin.import: importado
  origin.schedule: recorrente
  origin.platform: do serviço de conversa
  menu.month: Os gastos deste mês
  menu.find: Procurar lançamentos
  menu.pending: O que falta confirmar
  menu.accounts: Saldos e contas
  menu.edit: Alterar um lançamento
  menu.undo: Desfazer uma alteração
  menu.delete: Remover um lançamento
  menu.why: O histórico de um lançamento
  menu.categories: Categorias
  menu.tags: Etiquetas
  menu.rules: O que aprendi sobre categorias
  menu.members: Quem está na casa
  menu.chats: As conversas da casa
  menu.settings: Moeda, fuso e idioma
  menu.help: O que escrever
  menu.start: Criar uma casa
  menu.join: Pedir para entrar na casa
  menu.household: Para qual casa vão suas mensagens diretas
  menu.link: Usar as contas de outro acesso
  usage.month: "Por exemplo: `/month` · `/month 2026-03`"
  usage.find: "Por exemplo: `/find coffee` · `/find #rome` · `/find`"
  usage.pending: "Por exemplo: `/pending`"
  usage.accounts: "Por exemplo: `/account add Wise USD 500` · `/account default Visa` · `/account add Mortgage loan 240000 at 6%` · `/account add Broker investment 5000` · `/account set Main 1200` · `/account set Main joint` · `/account set Visa Ben` · `/account rename Main to Giro` · `/account retire Visa`"
  usage.edit: "Por exemplo: `/edit 214 amount 14` · `/edit 214 yesterday` · `/edit 214 category Fun` · `/edit 214 = 23.10` · `/edit 214 untag rome` · `/edit 214 unsplit` · `/edit 214 public` · `/edit last` · `/edit 214 groceries 150, shopping 62` · `/edit 214 transfer to Savings` · `/edit 214 paid by Ben` · `/edit 214 interest 1150` · `/edit 60-100 #holiday` · `/edit amazon category Shopping`"
  usage.undo: "Por exemplo: `/undo` para sua última alteração · `/undo 214`"
  usage.delete: "Por exemplo: `/delete 214` · `/delete last` · `/delete 60 61` · `/delete 60-100` · `/delete netflix 2026`"
  usage.why: "Por exemplo: `/why 214`"
  usage.categories: "Por exemplo: `/category add Pets` · `/category rename Fun to Leisure` · `/category merge Travel into Fun` · `/category retire Travel`"
  usage.tags: "Por exemplo: `hotel 240 #rome` · `/tag rename rome to italy` · `/tag retire rome`"
  usage.rules: "Por exemplo: `/rules add amazon Shopping` · `/rules remove coffee`"
  usage.members: "Por exemplo: `/member role Ben owner` · `/member role Ben guest` · `/member rename Ben to Benny` · `/member remove Ben` · `/member leave`"
  usage.chats: "Por exemplo: `/start` em outra conversa a vincula · `/chats remove` desvincula esta"
  usage.settings: "Por exemplo: `/settings zone Europe/Lisbon` · `/settings locale de-DE` · `/settings payday 25` · `/settings split Ana 60 Ben 40` · `/settings digests off` · `/settings reminders off` · `/settings voice on`"
  usage.start: Ou escreva tudo, como `/start BRL America/Sao_Paulo pt-BR`.
  usage.join: Envie `/join` no grupo da casa.
  usage.household: Envie `/household` em mensagem direta e escolha uma.
  usage.link: Envie `/link` em mensagem direta e depois o código do seu outro acesso.

  # import
  menu.import: Importar um arquivo do banco
  usage.import: Envie o arquivo do banco com a legenda `/import` ou `/import Visa`. Leio CSV, xlsx, xls, PDF, OFX, QIF, CAMT.053 e MT940, e as exportações de Firefly III, Actual Budget, YNAB e ezBookkeeping.
  menu.reconcile: Comparar uma conta com o saldo do banco
  usage.reconcile: "Informe a conta, o saldo do banco e, se não for de hoje, a data: `/reconcile Main 1234,56` ou `/reconcile Visa -310,20 2026-03-31`."
  menu.export: Receber as contas em um arquivo
  usage.export: "`/export` envia uma planilha. Outros formatos: `/export csv`, `/export jsonl` ou `/export hledger`. Para um só ano: `/export csv 2026`."
  import.title: Importação
  import.days: Importação · de {1} a {2}
  import.into: Importação em {3} · de {1} a {2}
  import.counts: "Novas: {1} · associadas: {2} · já importadas: {3} · duvidosas: {4}"
  import.flow: Entram {1} · saem {2}
  import.joined: "Associadas como transferências entre suas contas: {1}"
  import.skipped: "Linhas ignoradas que não são pagamentos: {1}"
  import.verified: Os saldos do arquivo batem com todas as linhas.
  import.gap: ⚠ Os saldos do arquivo não batem na linha {1}. Pode faltar uma linha ali.
  import.closing: O saldo final do banco é {1}. Compare com `/reconcile`.
  import.converted: ⚠ Algumas linhas estão em {1} e {2} é mantida em {3}, então são convertidas ao câmbio de cada dia.
  import.amount_wins: "#{1}: {2} → {3}, conforme o banco"
  import.held: Tente de novo mais tarde. Um arquivo é salvo inteiro ou não é salvo.
  import.line: "Linha {1}: {2}"
  import.was: era {1}
  batch.outlines.one: Isto altera o vínculo bancário de {1} lançamento privado, não o texto.
  batch.outlines.other: Isto altera o vínculo bancário de {1} lançamentos privados, não o texto.
  field.files: Arquivos do banco
  fate.new: nova
  fate.matched: associada a {1}
  fate.joined: a outra metade de uma transferência {1}
  fate.known: já importada como {1}
  fate.note: ignorada, título ou observação
  fate.balance: ignorada, saldo ou total
  fate.pending: ignorada, ainda não efetivada
  fate.undated: ignorada, sem data
  fate.declined: ignorada, recusada ou cancelada
  fate.no_amount: ignorada, não move dinheiro
  fate.other_side: ignorada, segunda linha de uma transferência
  fate.split_parent: ignorada, total de partes com linhas próprias
  ask.file.account: De qual conta é este arquivo?
  ask.file.date_order: A linha {1} tem a data “{2}”. O que vem primeiro neste arquivo, o dia ou o mês?
  ask.file.sign: A linha {1} tem “{2}”. Os bancos escrevem os gastos como negativos e muitos cartões como positivos, e aqui os dois são possíveis. Qual sinal têm os gastos neste arquivo?
  ask.file.decimal: A linha {1} tem o valor “{2}”. Qual sinal vem antes dos decimais?
  ask.file.fee: A linha {1} tem “{2}”, com uma tarifa de {3}. A tarifa já está no valor?
  ask.file.spending: A linha {1} tem “{2}”. Qual destes marca o dinheiro que sai?
  ask.file.column: A linha {1}, “{2}”, tem mais de um valor. Qual deles saiu da conta ou entrou nela?
  answer.dmy: Dia primeiro
  answer.mdy: Mês primeiro
  answer.ymd: Ano primeiro
  answer.negative: Gastos negativos
  answer.positive: Gastos positivos
  answer.point: Ponto decimal
  answer.comma: Vírgula decimal
  answer.on_top: Tarifa à parte
  answer.included: Tarifa incluída
  answer.none: Nenhum
  reconcile.title: Conciliar {1} em {2}
  reconcile.balances: Banco {1} · contas {2}
  reconcile.agrees: Eles batem.
  reconcile.difference: "Diferença: {1}"
  reconcile.unknown: "Lançamentos que nenhum arquivo do banco mostrou:"
  reconcile.more.one: … e {1} anterior.
  reconcile.more.other: … e {1} anteriores.
  reconcile.none_unknown: Todos os lançamentos constam de um arquivo do banco, então falta um pagamento ou o saldo inicial.
  reconcile.explains: Sem estes, as contas batem com o banco.
  reconcile.next: Importe o extrato ou corrija os lançamentos e peça de novo. Ou feche a diferença com um ajuste.
  reconcile.already: "{1} já está conciliada até {2}."
  button.adjust: Ajustar e conciliar
  export.caption.one: "{1} lançamento"
  export.caption.other: "{1} lançamentos"
  export.masked: Os lançamentos privados dos outros mostram só valor, data, conta e membro.
  no_rate.off: as fontes estão desligadas
  no_rate.unreachable: a fonte não respondeu
  no_rate.not_published: nenhum foi publicado
  refusal.no_rate: "Não há câmbio {1} → {2} para {3}: {4}."
  refusal.import_needs_account: "Informe com `--account` de qual conta é o arquivo: {1}."
  refusal.import_nothing_new: "Não há nada novo nesse arquivo. Linhas já importadas: {1}. Linhas que não são pagamentos: {2}."
  refusal.imported_since: "#{1} não pode voltar: a linha do banco foi importada depois como #{2}."
  refusal.export_too_big: O arquivo passaria de {1} MB, demais para uma conversa. Peça um ano, como `/export csv 2026`, ou rode `tuppence export` no servidor.
  refusal.export_too_many_rows: Uma planilha comporta no máximo {1} linhas. Exporte como CSV.
  refusal.reconcile_future: "{1} ainda não chegou. Informe a data do saldo do banco."
  refusal.file_not_fetched: Não consegui baixar o arquivo. Envie de novo.
  refusal.file_empty: O arquivo está vazio ou não contém pagamentos.
  refusal.file_unknown: Não conheço esse formato. Baixe o extrato como CSV, xlsx, xls, PDF, OFX, QIF, CAMT.053 ou MT940.
  refusal.file_xls: Esse arquivo é do Excel 95 ou anterior. Salve como xlsx ou CSV.
  refusal.file_archive: É um arquivo compactado. Descompacte e use o extrato de dentro.
  refusal.file_encrypted: O arquivo está criptografado ou tem senha. Salve uma cópia sem ela.
  refusal.file_damaged: A planilha está cortada ou danificada. Baixe de novo.
  refusal.file_no_table: Não encontrei colunas de datas e valores. É um extrato bancário?
  refusal.file_too_big: O arquivo passa do limite de {1} MB. Baixe um período menor.
  refusal.file_unzipped_too_big: Descompactada, a planilha passa do limite de {1} MB. Salve como CSV ou baixe um período menor.
  refusal.file_too_many_rows: O arquivo passa do limite de {1} linhas. Divida-o.
  refusal.file_over_one_batch: O arquivo passa de {1} linhas, o máximo de um cartão. Divida-o ou rode `tuppence import` no servidor.
  refusal.file_too_many_columns: O arquivo passa do limite de {1} colunas.
  refusal.file_several_sheets: A planilha tem pagamentos em várias abas, como “{1}” e “{2}”. Salve cada uma em um arquivo.
  refusal.file_several_tables: Na linha {1} começa outra tabela diferente. Salve cada uma em um arquivo.
  refusal.file_cut_off: O arquivo está cortado na linha {1}. Baixe de novo.
  refusal.file_bad_row: A linha {1} não combina com o resto. Corrija ou baixe o arquivo de novo.
  refusal.file_investments: Na linha {1} começa uma lista de investimentos, que não mantenho. Exporte só as contas bancárias.
  refusal.file_bad_date: "Linha {1}: não consigo ler “{2}” como data."
  refusal.file_bad_amount: "Linha {1}: não consigo ler “{2}” como valor."
  refusal.file_bad_currency: "Linha {1}: não conheço a moeda “{2}”."
  refusal.file_no_direction: "Linha {1}: não sei se “{2}” é entrada ou saída."
  refusal.file_far_future: "Linha {1}: falta mais de um ano para {2}."
  refusal.file_unfit_amount: "Linha {1}: {2} tem casas decimais demais para essa moeda ou é grande demais. É a conta certa?"
  refusal.file_unconvertible: "Linha {1}: {2} é pequeno ou grande demais para converter."
  refusal.file_bad_entry: "Linha {1}: o tipo, as contas, os valores e os câmbios não batem."
  refusal.file_private: A linha {1} é um lançamento privado. Envie o arquivo em mensagem direta; só um titular pode importar os dos outros.
  refusal.file_new_member: O arquivo tem lançamentos de {1}, que não é membro. Só um titular pode importá-lo.

  # leaving
  menu.erase: Apagar a casa e todas as suas contas
  usage.erase: "`/erase` mostra o que seria apagado e oferece antes a exportação. Para remover um lançamento, envie `/delete 214`."
  refusal.erase_alone: Esse comando vale para a casa inteira. {1}
  erase.title: Apagar esta casa para sempre?
  erase.entries.one: "{1} lançamento"
  erase.entries.other: "{1} lançamentos"
  erase.pictures.one: "{1} foto de recibo"
  erase.pictures.other: "{1} fotos de recibos"
  erase.accounts.one: "{1} conta"
  erase.accounts.other: "{1} contas"
  erase.members.one: "{1} membro"
  erase.members.other: "{1} membros"
  erase.what: "Confirmar apaga as contas de todos, inclusive os lançamentos privados: {1}. Vão junto categorias, etiquetas, orçamentos, lançamentos recorrentes, dívidas, metas, viagens, cartões pendentes, configurações e histórico."
  erase.final: Não dá para desfazer, então exporte antes. Uma exportação oculta os lançamentos privados, menos os seus em mensagem direta.
  erase.stays: As mensagens das conversas continuam lá. Os backups do servidor guardam as contas até serem substituídos.
  erase.done: A casa e todas as suas contas foram apagadas. Adeus.
  button.export_first: Exportar antes
  restored: As contas foram restauradas de um backup e estão como em {1} às {2}. O que foi salvo depois se perdeu; lancem de novo. Os cartões e botões anteriores não valem mais.
  backup.caption: Backup do Tuppence, criptografado para a sua chave age.
  backup.part: Parte {1} de {2}. Junte as partes em ordem antes de restaurar.

  # model
  note.heard: "🎤 Ouvi: “{1}”"
  note.no_picture: Não consegui guardar a imagem. Pode ser grande demais ou de um formato que não leio.
  words.receipt: recibo nota cupom fatura
  refusal.model_down: O modelo não responde. Tente mais tarde ou escreva como `café 3,50`, que dispensa o modelo.
  refusal.model_blind: O modelo não aceitou a imagem; talvez só leia texto. Envie a foto com uma legenda como `mercado 42,10`.
  refusal.model_budget: O limite de hoje de {1} chamadas ao modelo acabou. Lançamentos como `café 3,50` e os comandos continuam funcionando.
  refusal.bad_tool_call: A resposta do modelo não serviu. Diga de outro jeito ou escreva como `café 3,50`.
  refusal.reply_adds: Uma resposta a um cartão só pode corrigi-lo. Envie o novo lançamento em outra mensagem.
  refusal.cancel_instead: Esse lançamento ainda é só um cartão. Toque em Cancelar nele.
  refusal.private_by_rule: Nunca envio assuntos privados ao modelo. Escreva como `presente 80 privado`.
  refusal.media_too_big: O arquivo passa de {1} MB. Envie um menor ou escreva como `café 3,50`.
  refusal.media_lost: Não consegui baixar o arquivo. Envie de novo.
  refusal.bad_picture: Não consigo ler essa imagem. Envie como JPEG, PNG ou WebP.
  refusal.no_vision: Não há modelo para ler fotos. Envie com uma legenda como `mercado 42,10` e eu a guardo com o lançamento.
  refusal.no_speech: Não há modelo de voz, então não posso ouvir áudios. Escreva como `café 3,50`.
  refusal.bad_voice: Não entendi nada nesse áudio. Tente de novo ou escreva como `café 3,50`.
  refusal.speech_down: O servidor de voz não responde. Tente mais tarde ou escreva como `café 3,50`.

  # planning
  menu.budgets: Orçamentos e o que resta
  menu.recurring: Aluguel, salário e outros lançamentos regulares
  menu.upcoming: O que vence em breve
  menu.goals: Metas de poupança
  menu.trip: A moeda e a etiqueta de uma viagem
  usage.budgets: "Por exemplo: `/budget Mercado 400` · `/budget total 2000` · `/budget Presentes 600 anual` · `/budget #roma 1500` · `/budget mover 50 de Lazer para Mercado` · `/budget sugerir` · `/budget Lazer 80 acumular` · `/budget Viagens 300 desde 2026-07` · `/budget Lazer não` · `/budgets 2026-03`"
  usage.recurring: "Por exemplo: `/recurring add water 30 monthly from 2026-05-01` · `/recurring add +2500 salary monthly` · `/recurring add cleaner 40 every 2 weeks until 2026-12-31` · `/recurring add electricity variable monthly` · `/recurring set rent 950` · `/recurring rename rent to flat` · `/recurring retire rent`"
  usage.upcoming: "Por exemplo: `/upcoming` · `/upcoming 90` para 90 dias"
  usage.goals: "Por exemplo: `/goal add Holiday 2000 by 2026-12-01` · `/goal add Car 8000 in Savings` · `/goal add Lego 200 for Cleo` · `/goal save Bike 150` · `/goal set Bike 700` · `/goal rename Bike to Scooter` · `/goal retire Bike`"
  usage.trip: "Por exemplo: `/trip CZK #prague` · `/trip CZK #prague until 2026-04-20` · `/trip until sunday` · `/trip end`"
  noun.rules: lançamentos recorrentes
  noun.goals: metas
  change.end.budget: Encerrar o orçamento de {1} a partir de {2}
  change.end.trip: Encerrar a viagem {1}
  note.budget_was: Até lá são {1} por mês.
  note.rule_next: "Próximo: {1}"
  note.rule_today: Hoje é uma das datas. Esse lançamento também é feito, se ainda não foi.
  note.rule_back: "Já vencidos desde {2}: {1}. Confirmar salva também o que está listado aqui."
  note.rule_asks: "Já vencidos desde {2}: {1}. Já vou perguntar cada valor."
  refusal.no_budget: "{1} não tem orçamento. Defina um, como `/budget {1} 100`."
  refusal.budget_currency: Os orçamentos são em {1}, a moeda da casa.
  refusal.bad_period: Um lançamento pode se repetir a cada 1 a {1} dias, semanas, meses ou anos.
  refusal.needs_period: Diga a frequência, como `monthly`, `weekly`, `yearly` ou `every 2 weeks`.
  refusal.never_occurs: "Isso nunca ocorreria: começa em {1} e termina em {2}."
  refusal.too_far_back: Começar em {1} criaria mais de {2} lançamentos retroativos. Comece mais tarde.
  refusal.rule_kind: Um lançamento recorrente é despesa, receita ou transferência, e não muda de tipo.
  refusal.rule_plain: "Um lançamento recorrente não pode ser privado, ser dividido entre categorias, dizer quem pagou nem ter um valor cobrado. Tire isso."
  refusal.unclear_date: Não consigo ler “{1}” como uma só data. Escreva como `2026-03-02`.
  refusal.date_passed: "{1} já passou. Informe uma data posterior."
  refusal.goal_currency: "{1} é em {2}. Informe o valor em {2}."
  refusal.goal_follows_account: "{1} acompanha o saldo de {2}. Transfira dinheiro para lá, como `move 100 to {2}`."
  refusal.goal_overdrawn: "{1} tem só {2}."
  refusal.no_trip: "Você não está em viagem. Comece uma, como `/trip CZK #praga`."
  refusal.trip_backwards: A viagem terminaria em {2}, antes de começar em {1}.
  budget.this_month: "{1}: {2} de {3} neste mês"
  budget.in_month: "{1}: {2} de {3} em {4}"
  budget.of: "{1}: {2} de {3}"
  budget.left: restam {1}
  budget.over: "{1} acima"
  budget.carried: "{1} acumulados"
  budget.alert.80: ⚠ {1} chegou a 80% do orçamento.
  budget.alert.100: ⚠ {1} chegou a 100% do orçamento.
  budgets.title: Orçamentos de {1}
  budgets.total: No total
  budgets.none: Não há orçamentos para {1}.
  recurring.title: Lançamentos recorrentes
  recurring.none: Não há lançamentos recorrentes.
  recurring.next: próximo em {1}
  recurring.until: até {1}
  recurring.ended: encerrado
  upcoming.title: Vence até {1}
  upcoming.none: Nada vence até {1}.
  upcoming.more.one: … e mais {1}.
  upcoming.more.other: … e mais {1}.
  goals.title: Metas
  goals.none: Não há metas.
  goal.progress: "{1}: {2} de {3} ({4}%)"
  goal.monthly: "{1} por mês até {2}"
  goal.to_go: faltam {1}
  goal.late: faltam {1}, vencia em {2}
  goal.reached: alcançada ✓
  trip.none: Você não está em viagem.
  trip.title: Viagem {1}
  trip.over: A viagem {1} terminou.
  trip.total: "Gasto total: {1}"
  schedule.posted: "Lançamento recorrente de {1}:"
  schedule.due: Venceu um lançamento recorrente.
  schedule.catch_up: Venceram enquanto eu estava parado, por isso esperam confirmação.
  schedule.member_gone: "{1} criou isto e não pode mais aprovar, por isso espera confirmação. Com `/recurring take {2}` passa a ser seu."
  schedule.failed: Não consegui lançar {1}, de {2}. {3}
  schedule.lapsed.one: "{1} cartão caducou após 30 dias e não foi salvo."
  schedule.lapsed.other: "{1} cartões caducaram após 30 dias e não foram salvos."
  schedule.waiting.one: "Lembrete: {1} lançamento ainda não foi salvo. Veja `/pending`."
  schedule.waiting.other: "Lembrete: {1} lançamentos ainda não foram salvos. Veja `/pending`."
  schedule.overdue.lent: "Em atraso: {1} ainda deve {2}, vencia em {3}."
  schedule.overdue.borrowed: "Em atraso: ainda devemos {2} a {1}, vencia em {3}."
  digest.week: Semana passada, {1} – {2}
  digest.week_before: "A semana anterior: {1}"
  digest.off: "`/settings digests off` desliga estes resumos."

  # refusals
  refusal.usage: Não consegui ler isso. {1}
  refusal.unreadable_correction: Não consegui ler isso como correção. Responda só com o que muda, como `4,50` ou `ontem`.
  refusal.long_message: A mensagem passa de {1} caracteres. Envie em partes ou como arquivo.
  refusal.long_description: Uma descrição pode ter no máximo {1} caracteres. Encurte-a.
  refusal.bad_amount: Não consigo ler “{1}” como valor. Escreva como `12,50`.
  refusal.two_amounts: “{1}” pode ser {2} ou {3}. Escreva sem separador de milhar.
  refusal.two_currencies: “{1}” pode estar em mais de uma moeda. Use um código, como `{2}`.
  refusal.not_positive: O valor precisa ser maior que zero.
  refusal.too_precise: "{1} tem casas decimais demais: {2} tem {3}. Arredonde e envie de novo."
  refusal.too_large: "{1} é um valor grande demais. Confira e envie de novo."
  refusal.rounds_to_nothing: "{1} vale menos que a menor unidade de {2}. Some a outro lançamento."
  refusal.unknown_currency: Não conheço a moeda “{1}”. Use um código, como `USD`.
  refusal.charged_currency: Este lançamento não é convertido para {1}. Informe o valor em {2}.
  refusal.nothing_to_charge: Não vejo um lançamento recente para esse valor. Responda ao cartão dele ou use `/edit 214 = 23,10`.
  refusal.bad_date: A data “{1}” não existe. Escreva como `2026-03-02`.
  refusal.far_future: Falta mais de um ano para {1}. Confira o ano.
  refusal.unknown_locale: Não conheço o idioma “{1}”. Escreva como `pt-BR`.
  refusal.bad_payday: Um mês pode começar do dia 1 ao {1}.
  refusal.currency_is_fixed: As contas já são mantidas em {1}, e a moeda não pode mudar. Uma conta pode ter qualquer moeda.
  refusal.bad_name: Um nome precisa ter de 1 a {1} caracteres.
  refusal.name_taken: O nome “{1}” já está em uso. Escolha outro.
  refusal.name_retaken: Isso traria de volta o nome “{1}”, que agora está em uso. Renomeie o outro primeiro.
  refusal.unknown_name: "Não encontrei: {1} “{2}”. Escolha entre: {3}."
  refusal.none_yet: "Não encontrei: {1} “{2}”."
  refusal.ambiguous_name: "“{1}” corresponde a mais de um: {2}. Use o nome inteiro."
  refusal.named_twice: "{1} aparece duas vezes."
  refusal.retired: "{1} não está mais em uso. Envie de novo com outra opção."
  refusal.too_many: O limite de {1} é {2}.
  refusal.no_change: Isso não mudaria nada.
  refusal.needs_guest: Só um membro pode fazer isso.
  refusal.needs_adult: Só um adulto pode fazer isso.
  refusal.needs_owner: Só um titular pode fazer isso.
  refusal.needs_group: Um adulto precisa confirmar, e a casa não tem um grupo onde perguntar.
  refusal.not_your_card: Só {1} pode alterar esse cartão.
  refusal.already_member: "{1} já é membro."
  refusal.asker_gone: "{1} não é mais membro ativo."
  refusal.last_owner: Uma casa precisa de um titular. Nomeie outra pessoa antes.
  refusal.last_chat: Uma casa precisa de pelo menos uma conversa.
  refusal.chat_taken: Esta conversa já pertence a uma casa.
  refusal.no_entry: "Não existe o lançamento #{1}. Procure com `/find`."
  refusal.void: "#{1} já foi removido. `/undo {1}` o traz de volta."
  refusal.private_entry: "#{1} é privado. Só o autor pode alterá-lo, em mensagem direta."
  refusal.entry_moved_on: "#{1} foi alterado depois deste cartão. Veja `/why {1}` e peça de novo."
  refusal.changed_since: "#{1} foi alterado desde então. `/undo {1}` desfaz essa alteração e `/delete {1}` o remove."
  refusal.record_changed_since: Isso foi alterado desde então. Veja de novo e peça outra vez.
  refusal.kind_is_fixed: "#{1} não pode virar esse tipo. Remova com `/delete {1}` e lance de novo."
  refusal.nothing_to_undo: Não há nada para desfazer aqui. Para um lançamento, informe o número, como `/undo 214`.
  refusal.cannot_amend: Uma resposta não pode alterar esse cartão. Cancele e envie de novo, ou use `/edit`.
  refusal.which_line: Esse cartão tem várias linhas. Diga qual, como `{1} 4,50`.
  refusal.edited_batch: Essa mensagem já foi salva com outro número de lançamentos. Altere um a um, como `/edit {1} 14`.
  refusal.not_learned: Nada foi aprendido para “{1}”. Veja `/rules`.
  refusal.private_child: Os lançamentos de uma criança não podem ser privados.
  refusal.private_in_group: Só o autor pode tornar um lançamento privado, em mensagem direta.
  refusal.private_shared: Só uma despesa, receita ou reembolso não dividido pode ser privado.
  refusal.same_account: O dinheiro iria de {1} para {1}. Indique duas contas diferentes.
  refusal.needs_second_account: Uma transferência precisa de duas contas. Crie uma, como `/account add Poupança`.
  refusal.account_currency: "{1} é mantida em {2}, e isso não pode mudar. Crie outra conta."
  refusal.bad_account_kind: O tipo de uma conta é cash, bank, card, savings, loan, investment ou property.
  refusal.account_not_empty: "{1} ainda tem {2}. Transfira ou use antes `/account set {1} 0`."
  refusal.last_account: Uma casa precisa de pelo menos uma conta.
  refusal.used_by_rule: O lançamento recorrente “{2}” usa {1}. Altere-o primeiro.
  refusal.bad_merge: Uma categoria só pode ser unida a outra em uso.
  refusal.fallback_category: "{1} recebe o que não cabe em outra categoria. Você pode renomeá-la ou uni-la."
  refusal.not_a_purchase: "#{1} não é uma despesa que possa ser reembolsada."
  refusal.refund_too_large: "#{1} custou só {2}. Confira o valor."
  refusal.does_not_add_up: As partes somam {1}, mas o total é {2}.
  refusal.only_costs_split: Só uma despesa ou um reembolso pode ser dividido.
  refusal.nobody_to_split: Ainda não há outro adulto para dividir. Basta enviar `/join` no grupo.
  refusal.needs_person: Diga com quem é, como `emprestei 50 para Alex`.
  refusal.pay_yourself: Você não pode acertar contas consigo.
  refusal.no_debt: Não há dívida em aberto com {1} nesse sentido. Veja `/owed`.
  refusal.debt_currency: A dívida com {1} é em {2}. Informe o valor em {2}.
  refusal.overpaid: "Seria mais do que o devido: com {1} só restam {2}."

  # reports
  owed.title: Entre membros
  owed.none: Nada é devido entre membros.
  owed.owes: "{1} deve {2}"
  owed.is_owed: "{1} tem {2} a receber"
  owed.settle.one: Um pagamento acerta tudo
  owed.settle.other: "{1} pagamentos acertam tudo"
  owed.pays: "{1} paga {3} a {2}"
  debts.title: Com outros
  debts.none: Não há dívidas em aberto fora da casa.
  debt.lent: "{1} nos deve {2}"
  debt.borrowed: Devemos {2} a {1}
  debt.repaid: "{1}: nada em aberto"
  debt.written_off: "{1}: {2} dados por perdidos"
  debt.due: vence em {1}
  debt.overdue: ⚠ em atraso desde {1}
  year.spent: Gastos
  year.income: Receitas
  year.top: "Sobretudo em: {1}"
  chart.others.one: mais {1}
  chart.others.other: mais {1}
  total.all_time: Desde sempre
  total.until: Até {1}
  total.since: Desde {1}
  total.text: “{1}”
  total.by_tag: Um lançamento conta em cada uma de suas etiquetas.
  note.written_off: "{1} são dados por perdidos. Deixa de contar como dívida e não é despesa nem receita."
  refusal.unknown_debt: Essa dívida não existe. Veja `/debts`.
  refusal.debt_closed: A dívida com {1} está encerrada.
  refusal.due_before_loan: O empréstimo é de {1}, então não pode vencer em {2}.
  refusal.not_a_date: Não consigo ler “{1}” como data. Escreva como `2026-05-01`.
  refusal.two_dates: “{1}” pode ser `{2}` ou `{3}`. Escreva a que você quer dizer.
  refusal.backwards_dates: "{1} vem depois de {2}. Informe primeiro a data anterior, com o ano."
  refusal.total_ambiguous: “{1}” tem mais de um sentido aqui. Diga qual, como `/total {2} {1}`, ou ponha entre aspas para procurar.
  refusal.nothing_to_settle: Você não tem esse pagamento a acertar com {1}. Veja `/owed`.
  refusal.settle_currency: Com {1} há mais de uma moeda a acertar. Indique uma, como `/settle {1} {2}`.
  refusal.not_your_payment: Só {1} ou {2} podem registrar esse pagamento.
  refusal.oversettled: "É mais do que o devido: {1} tem {3} a pagar a {2}. Veja `/owed`."
  refusal.refunded_already: "#{1} custou {2}, e {3} já foram reembolsados. Confira o valor."
  refusal.private_category: Todos veem as categorias, então um lançamento privado não pode criar “{1}”. Use outra ou uma etiqueta.
  refusal.overpaid_after: Ficaria mais devolvido do que emprestado com {1}. Remova antes o pagamento; `/debt {1}` o mostra.
  note.oversettled: "⚠ É mais do que o devido: {1} tem {3} a pagar a {2}. O resto ficará devido de volta."
  note.private_category: Todos veem as categorias, então “{1}” vira uma etiqueta privada.
  debt.reverse: "`/delete` com o número desfaz um pagamento."
  button.by_category: Por categoria
  total.matches.one: "{1} lançamento corresponde."
  total.matches.other: "{1} lançamentos correspondem."
  worth.title: "Patrimônio: {1}"
  worth.unknown: ⚠ Fora da conta, sem câmbio hoje
  stats.title: Cartões recentes confirmados sem alteração
  stats.none: Nenhum cartão foi respondido ainda.
  stats.unchanged: "{1}% ({2} de {3})"
  stats.changed: "corrigidos antes: {1}"
  stats.cancelled: "cancelados: {1}"
  menu.year: O ano, mês a mês
  menu.total: Somar quaisquer gastos
  menu.owed: Quem deve a quem
  menu.settle: Acertar com um membro
  menu.debts: Dinheiro emprestado e devido
  menu.networth: Tudo o que vocês têm e devem
  menu.stats: Quanto meus cartões acertam
  usage.year: "Por exemplo: `/year` · `/year 2026`"
  usage.total: "Por exemplo: `/total groceries march` · `/total #rome` · `/total by member 2026` · `/total Visa last month` · `/total coffee from 2026-01-01 to 2026-03-15`"
  usage.owed: "Por exemplo: `dinner 90 split` · `/owed`"
  usage.settle: "Por exemplo: `/settle Ben` · `/settle Ben 45 EUR`"
  usage.debts: "Por exemplo: `lent Alex 50` · `/debt Alex` · `/debt due Alex 1 May` · `/debt rename Alex to Alexa` · `/debt write off Alex` · `/debts all`"
  usage.networth: "Por exemplo: `/networth`"
  usage.stats: "Por exemplo: `/stats`"

  # slack
  slack.absent: Não estou nesta conversa, então nada foi feito. Adicione-me a um canal com `/invite @Tuppence` ou envie-me uma mensagem direta.
  slack.uncertain: Se nenhuma resposta aparecer aqui, adicione-me ao canal com `/invite @Tuppence` ou envie-me uma mensagem direta.
