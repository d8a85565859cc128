package vocab

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// More words in headings. No stored key depends on these, so they may grow.
var (
	MoreAmountWords = terms(`*summa* iznos vrednost upphæð sumă montante miktar nominal mutasi จำนวนเงิน* *交易額* مبلغ объем objem`)
	MoreOutWords    = terms(`paid_out money_out débito* egreso* uitgaven udbetal* utbetal* hævning* veloitus odchozí isplata odliv duguje витрати дебіт
		*払戻* *引落* *提款* *提出* *찾으신* ghi_nợ ถอน* keluar برداشت`)
	MoreInWords = terms(`crédito* inkomsten indbetal* innbetal* inbetal* hyvitys příchozí uplata priliv potražuje надходження *存款* *맡기신* ghi_có ฝาก* masuk
		واریز`)
	MoreBalanceWords = terms(`*saldot *saldoa jääk atlikums likutis zostatok салдо наличност staða คงเหลือ* *結餘* baki مانده`)
	MoreFeeWords     = terms(`opłata opłaty kosten avgift* gebyr* commissione costo comissão taxa comision díj комісі* *手續費* *수수료*`)
	MoreStatusWords  = terms(`*status stan állapot stare tila durum стан *狀態* *상태* *ステータス*`)
	MoreKindWords    = terms(`*typ *type *art *soort rodzaj vorgang típus* tip tips tyyppi *laji вид *種別* *類型* *구분*`)
	MorePayeeWords   = terms(`counter_party beguenstigter* *empfaenger* zahlungspflichtige* gegenpartei tegenpartij contrepartie controparte contraparte
		odbiorca nadawca mottaker modtager maksaja* saņēmējs gavėjas estabelecimento comercio commerçant esercente händler winkel получатель
		контрагент *利用先* *가맹점* *商户*`)
	MoreDescriptionWords = terms(`detalhe* detalle* dettagli* label title titel rubrik forklaring selitys selgitus intitulé omschrijving* communication* leírás
		detalii деталі *商品* *說明* *说明* รายละเอียด* nội_dung תיאור* *البيان* *الوصف*`)
	// CardStatementWords head a column that only a card's statement has.
	CardStatementWords = terms(`*利用店* *利用先* *가맹점* *信用卡* cardmember`)
	MoreCategoryWords  = terms(`category kategorie catégorie categoría categoria kategori kategoria категория категорія`)
	// BesideFeeWords make a heading such as "Amount (after fees)" an amount.
	BesideFeeWords = terms(`after before incl* excl* nach vor après avant hors después antes após`)
	PlaceWords     = terms(`city town country province merchant address ciudad cidade`)
)

// More words in cells. They order the readings that are tried, and stand in where a file has no balances.
var (
	MoreOutMarks = terms(`outgoing sent paid ausgang lastschrift uit ut uttag udgift egreso salida sortie addebito obciążenie wydatek výdaj terhelés borç
		gider дебет витрата 支 借 keluar`)
	MoreInMarks = terms(`incoming received eingang inn insättning indtægt entrée accredito uznanie wpływ příjem jóváírás alacak gelir кредит зачисление
		поступление 收 贷 存入 masuk`)
	DoneWords = terms(`complete* posted cleared booked settled success* executed processed approved paid done ok issued reconciled charged deposited sent received *gebucht abgeschlossen
		ausgeführt terminé* exécuté* comptabilis* completad* realizad* concluíd* efetivad* aprovad* completat* eseguit* contabilizzat* voltooid geboekt
		udført utført utförd bokført bokförd zakończon* zrealizowan* zaksięgowan* provedeno выполнен* проведен* *成功* *已收钱* *已存入* *已转账* *已到账* *完了*`)
	NegationWords    = terms(`not no non nicht niet não nie ikke inte ej не 未*`)
	MorePendingWords = terms(`offen uncleared unposted in_progress nicht_gebucht en_cours en_proceso in_behandeling in_sospeso non_contabilizzato autorizzato
		venter afventer oczekująca oczekuje`)
	MoreDeclinedWords = terms(`expired refused abgebrochen annullata cancellato megszakítva zrušeno avbruten отменён отменено скасовано fehlgeschlagen échoué annulée refusée fallido negado geannuleerd odrzucona anulowana`)

	// BalanceLabels call a row a balance.
	BalanceLabels = either(BalanceWords, MoreBalanceWords)

	// RepaymentWords are how a card's issuer acknowledges a payment. So are thanks beside a word for payment.
	RepaymentWords = terms(`payment_received payments_and_credits su_pago pago_recibido pagamento_recebido
		zahlung_erhalten ihre_zahlung paiement_reçu votre_paiement betaling_ontvangen
		pagamento_ricevuto betalning_mottagen`)
	ThanksWords  = terms(`thank* merci gracias obrigado dank* bedankt grazie tack takk`)
	PaymentWords = terms(`payment pymt pmt autopay directpay paiement pago pagamento zahlung* überweisung betaling betalning`)
	// CardCreditTypes are the kinds of line that lower a card's debt.
	CardCreditTypes = terms(`payment credit return refund`)
	// DepositWords mark lines that are no purchases, though they differ from each other and have cents.
	DepositWords = terms(`interest dividend* deposit* transfer* invoice* *zins* intérêt* interes* juros rente* ränta odsetki virement überweisung`)
)

func either(a, b vocabulary) vocabulary {
	return sync.OnceValue(func() []string { return slices.Concat(a(), b()) })
}

// Unspace closes up a word that is written with a space after each letter.
func Unspace(text string) string {
	const fewestLetters = 4
	letters := 0
	for word := range strings.SplitSeq(text, " ") {
		if utf8.RuneCountInString(word) > 1 {
			return text
		}
		letters++
	}
	if letters < fewestLetters {
		return text
	}
	return strings.Join(strings.Fields(text), "")
}

// Wording is a text without the dates, numbers and marks in it.
func Wording(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}, text)
}

// NamesBalance reports whether a description is only a balance's label: "Balance transfer" is a payment.
func NamesBalance(description string) bool {
	const maxLabelBytes = 60
	if len(description) > maxLabelBytes {
		return false
	}
	named := false
	for word := range strings.SplitSeq(Unspace(description), " ") {
		if word == "" || unicode.IsDigit(rune(word[0])) {
			continue
		}
		p := PhraseOf(word)
		if p.Has(BalanceWords) {
			named = true
		} else if !p.Has(OpeningWords) && !p.Has(ClosingWords) && !p.Has(JoiningWords) {
			return false
		}
	}
	return named
}
