// Package vocab lists words that banks use in headings and cells, in many languages.
package vocab

import (
	"slices"
	"strings"
	"sync"

	"tuppence/models"
)

// Phrase is a text's folded words, each with a space on both sides.
type Phrase string

func PhraseOf(text string) Phrase {
	const maxBytes = 200 // Headings and labels are short.
	return Phrase(" " + strings.Join(models.Words(text[:min(len(text), maxBytes)]), " ") + " ")
}

// vocabulary is a list of terms, built on first use.
type vocabulary func() []string

// terms takes whole words, with "_" between those of a phrase. A "*" lets a
// word go on, for endings, compounds and scripts without spaces.
func terms(list string) vocabulary {
	return sync.OnceValue(func() []string {
		all := strings.Fields(models.Fold(list))
		for i, term := range all {
			all[i] = strings.NewReplacer(" *", "", "* ", "", "_", " ").Replace(" " + term + " ")
		}
		return all
	})
}

// Has reports whether a term is anywhere in the phrase.
func (p Phrase) Has(v vocabulary) bool {
	return slices.ContainsFunc(v(), func(term string) bool { return strings.Contains(string(p), term) })
}

// Is reports whether the phrase is just one term.
func (p Phrase) Is(v vocabulary) bool { return slices.Contains(v(), string(p)) }

// Words in headings. They only help: a table in any other language is read by its contents.
// They decide which text goes into a stored key, so they must not change. New words go in hints.go.
var (
	DateWords = terms(`date* *date *datum* data fecha* dato* day posted time *tag dag *päivä* kuupäev tarih* tanggal ngày
		дата* ημερομηνία* *日付* *日期* *取引日* *利用日* *时间* *일자* *일시* תאריך* *تاريخ*`)
	LesserDateWords = terms(`value* valeur valor valuta* wert* due statement interest rente* értéknap* waluty`)
	AmountWords     = terms(`*amount* amt sum summa suma value total gross net *betrag* umsatz montant* importe* monto valor importo *bedrag*
		*belopp* *beløb* *beløp* määrä kwota* částka čiastka összeg* tutar* iznos znesek jumlah số_tiền сумма сума ποσό *金額* *金额* *금액* סכום *مبلغ*`)
	ChargedWords  = terms(`net netto bill* charged settle* account abrechnung* zaúčtovaná счета рахунку`)
	OriginalWords = terms(`orig* foreign local fx exchange *fremd* ursprüng* extranjera étrangère původní eredeti`)
	OutWords      = terms(`debit* dr out outflow* outgoing* withdraw* spent expense* charges soll belastung* lastschrift* ausgang* ausgabe* debet* debe
		cargo* gasto* retiro* saída* uscit* addebit* dare af uttag ut hævet obciążeni* wydat* výda* terhelés* kiadás* borç расход* списан* дебет
		χρέωση *支出* *出金* *引出* *支払* *출금* חובה مدين`)
	InWords = terms(`credit* cr inflow* incoming* deposit* received income paid_in money_in amount_in haben gutschrift* eingang* einnahme* kredit* haber
		abono* ingreso* entrada* entrat* accredit* avere bij insättning* inn innskudd indsat uznani* wpływ* příj* jóváírás* bevétel* alacak приход*
		поступлен* зачислен* кредит πίστωση *收入* *存入* *入金* *預入* *預り* *預かり* *입금* זכות دائن`)
	BalanceWords = terms(`*balance bal *saldo* *saldi solde sold *kontostand* zůstatek zostatok egyenleg* bakiye* stanje остаток баланс залишок υπόλοιπο
		số_dư *残高* *余额* *餘額* *잔액* יתרה *رصيد*`)
	FeeWords      = terms(`fee fees commission* gebühr* frais comisi* tarifa poplat* prowizja комисси* *手数料* *手续费*`)
	RateWords     = terms(`rate *kurs* taux cambio koers kurz árfolyam курс limit vat tax cashback points quantity`)
	CurrencyWords = terms(`currency ccy *währung* devise monn* divisa moneda moeda valuta munt* waluta měna devizanem* валюта *通貨* *币种* *통화*`)
	StatusWords   = terms(`status state statut état estado stato stav статус *状态*`)
	KindWords     = terms(`type typ* tipo art indicator sign direction тип *类型* *区分*`)
	CodeWords     = terms(`id no nr num* *number *nummer *szám* číslo номер code check cheque iban bic card *karte carte tarjeta cartão mcc *番号*`)
	CardWords     = terms(`card* *karte* carte tarjeta cartão carta *kaart* merchant`)
	PayeeWords    = terms(`payee merchant* name naam nome counterparty beneficiar* bénéficiaire *empfänger* auftraggeber* begünstigter* partner* mottagare
		saaja* kontrahent* *交易对方* *店名*`)
	DescriptionWords = terms(`desc* detail* narrat* particulars *text tekst* *beschreibung* *zweck* reason libellé* concepto* histórico lançamento causale
		omschrijving* beskriv* opis* tytuł* popis* közlemény* açıklama* keterangan описание опис назначение περιγραφή *摘要* *内容* *적요* *내용*`)
	MemoWords     = terms(`memo* note notes notiz* remark* comment* message reference mededeling* zpráva poznámka viesti *备注*`)
	OwnerWords    = terms(`account holder cardholder member product bank konto*`)
	AccountWords  = terms(`account account_name`)
	CategoryWords = terms(`category kategorie catégorie categoría categorie kategori kategoria категория`)
	TagWords      = terms(`tags tag labels`)
	IdWords       = terms(`id fitid transaction_id transactionid unique_id id_transakce n_de_transaction transaktions_id`)
)

// Words in cells.
var (
	OutMarks = terms(`d s debit dr db dbit debet debito debe soll af out outflow expense withdrawal purchase sale charge cargo gasto ausgabe belastung
		despesa saída dépense uscita расход списание 支出 出金 출금`)
	InMarks = terms(`c h k credit cr crdt kredit credito haber haben bij in inflow income deposit refund abono ingreso einnahme gutschrift
		receita entrada revenu entrata доход приход пополнение 收入 入金 입금`)
	PendingWords = terms(`pending processing authorised authorized authorisation authorization hold on_hold reserved scheduled vorgemerkt umsatz_vorgemerkt
		ausstehend en_attente pendiente pendente in_attesa reserveret reservert reserverat blokada в_обработке`)
	DeclinedWords = terms(`declined denied reverted rejected failed cancelled canceled void voided abgelehnt storniert refusé annulé rejeté rechazado
		rechazada cancelado cancelada recusado rifiutato annullato geweigerd отклонена отменена 交易关闭`)
	TotalWords  = terms(`total* subtotal* sum summ* suma gesamt* totaal razem celkem összesen итого *合計* *合计* *합계*`)
	IncomeWords = terms(`salary payroll wages *gehalt* lohn lohnzahlung* salaire nómina salário stipendio salaris lön løn lønn palkka wynagrodzenie mzda зарплата`)
	// A card's repayment, or a refund. The bare words mean that only when they are the whole description.
	CreditWords = terms(`thank_you payment_received autopay* merci gracias su_pago pagamento_recebido zahlung_erhalten statement_credit refund* return
		reversal chargeback cashback rebate *erstattung* gutschrift* retoure remboursement reembolso devolución estorno rimborso terugbetaling zwrot возврат`)
	BareCreditWords = terms(`payment online_payment mobile_payment credit`)

	OpeningWords = terms(`opening beginning starting previous brought initial* anterior inicial iniziale précédent ancien anfangs* alter begin* ingående
		początkowe входящий`)
	ClosingWords = terms(`closing ending final* carried ledger nouveau neuer end* schluss* eind* utgående końcowe исходящий`)
	JoiningWords = terms(`forward b c f fwd as of at on the day daily statement account do dia de del du au al en vom am per`)
)
