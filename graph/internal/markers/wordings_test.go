package markers

import (
	"testing"

	"github.com/markergraph/markergraph/internal/vocab"
)

func TestTheNamesOfOneMetric(t *testing.T) {
	for want, spellings := range map[string][]string{
		"AUC":          {"AUC", "Area Under ROC", "AUROC", "ROC-AUC", "area under the receiver operating characteristic curve", "macro AUROC"},
		"AUPRC":        {"AUPRC", "PR-AUC", "area under the precision-recall curve"},
		"pass@k":       {"pass@1", "Pass@10", "pass@k"},
		"NDCG@k":       {"NDCG@10", "nDCG@20"},
		"Hits@k":       {"Hits@10", "Hit@1", "HR@20", "hit ratio", "H@10"},
		"success rate": {"success rate", "Success Rates", "average success rate", "success ratio"},
		"win rate":     {"win rate", "winrate", "winning rate", "Win-Rate"},
		"logloss":      {"logloss", "Log Loss", "logarithmic loss"},
		"ROUGE":        {"ROUGE", "ROUGE-1", "ROUGE-L"},
		"Pearson":      {"Pearson", "Pearson’s r", "Pearson's correlation coefficients"},
		"Dice":         {"Dice", "Dice coefficient", "Dice similarity coefficient", "mean Dice"},
		"IoU":          {"IoU", "Jaccard index"},
		"error rate":   {"error rate", "top-5 error", "test error"},
	} {
		groups := []group{metric(2, spellings[0])}
		for _, spelling := range spellings {
			groups = append(groups, metric(1, spelling))
		}
		if r := link("", groups...); len(r.Markers) != 1 || r.Markers[0].Name != want {
			t.Errorf("%q became %s", spellings, summary(r))
		}
	}
}

func TestAMarkerGoesByItsWholeName(t *testing.T) {
	check(t, "Zorbson correlation 6", metric(5, "Zorbson"), metric(1, "Zorbson correlation"))
	check(t, "Zorbson 7", metric(6, "Zorbson"), metric(1, "Zorbson correlation"))
	check(t, "mean zorb score 3", metric(2, "mean zorb score"), metric(1, "MZS").defining("mean zorb score"))
	check(t, "ZQE 3", metric(2, "ZQE"), metric(1, "ZQE ZQE"))
}

func TestMetricsThatOnlyLookAlike(t *testing.T) {
	check(t, "AUC 2 | AUC-PR 1", metric(2, "AUC"), metric(1, "AUC-PR"))
	check(t, "accuracy 4 | mean zorb tracking accuracy 2", metric(4, "accuracy"),
		metric(2, "MZTA").defining("mean zorb tracking accuracy").also("metric", "mean zorb tracking accuracy"))
	check(t, "mean rank 1 | rank 2", metric(2, "rank"), metric(1, "mean rank"))
	check(t, "edit 1 | edit distance 1", metric(1, "edit"), metric(1, "edit distance"))
	check(t, "attack success rate 1 | success rate 2", metric(2, "success rate"), metric(1, "attack success rate"))
	check(t, "mean zorb error 2 | zorb error 4", metric(4, "zorb error"),
		metric(2, "MZE").defining("mean zorb error").also("metric", "mean zorb error"))
}

func TestDefinitionsOfOneMetricMakeOneSense(t *testing.T) {
	check(t, "AUC 5", metric(2, "AUC").defining("area under the curve"), metric(2, "AUC").defining("Area Under ROC"), metric(1, "AUC"))
	check(t, "success rate 4", metric(3, "success rate"), metric(1, "SR").defining("success rate"))
}

func TestMarkersFollowEachLineOfMetrics(t *testing.T) {
	for _, m := range vocab.Metrics() {
		var groups []group
		for _, spelling := range m.Spellings {
			if parsed, _ := vocab.ParseMetric(spelling); !parsed.Ambiguous {
				groups = append(groups, metric(1, spelling))
			}
		}
		if r := link("", groups...); len(r.Markers) > 1 {
			t.Errorf("%s became %s", m.Base, summary(r))
		}
	}
}

func TestSynonymsInTheVocabulary(t *testing.T) {
	check(t, "mAP 4 | precision 3", metric(3, "precision"), metric(3, "mAP"), metric(1, "mAP").defining("mean averaged precision"))
	check(t, "MAE 4 | MAPE 1", metric(3, "MAE"), metric(1, "MAPE"), metric(1, "MAE").defining("mean absolute percentage error"))
	check(t, "ECL 3", dataset(2, "ECL"), dataset(1, "Electricity"))
	check(t, "ECL 2 | Electricity 1", dataset(2, "ECL").defining("eel catch logs"), dataset(1, "Electricity"))
	check(t, "named entity recognition 3 | information extraction 0 | natural language processing 0",
		using(2, "task", "NER"), using(1, "task", "entity recognition"))
}
