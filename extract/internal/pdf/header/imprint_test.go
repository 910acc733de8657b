package header

import (
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/biblio/venue"
)

type imprinted struct {
	venue string
	year  int
	doi   string
}

func checkImprint(t *testing.T, page, subject string, want imprinted) {
	t.Helper()
	pages := typeset(page)
	pages.Info["Subject"] = subject
	d, _ := read(pages)
	if got := (imprinted{venue: venue.Stated(d.Imprint), year: d.Year, doi: d.DOI}); got != want {
		t.Errorf("%q gives %+v, want %+v", strings.Replace(page, plume, "", 1), got, want)
	}
}

func TestALineInTheMarginOrAtTheFoot(t *testing.T) {
	for text, want := range map[string]imprinted{
		"Smoke Letters 155 (2024) 110732":                                     {venue: "Smoke Letters", year: 2024},
		"A. Phantom et al. / Smoke Letters 12 (2015) 1999–2010":               {venue: "Smoke Letters", year: 2015},
		"Phantom et al. BMC Smoke\t(2020) 21:12":                              {venue: "BMC Smoke", year: 2020},
		"Plumes 2019, 19, 2010; doi:10.3390/p19012010":                        {venue: "Plumes", year: 2019, doi: "10.3390/p19012010"},
		"J Smoke Res. 2020;22:445–450.":                                       {venue: "J Smoke Res", year: 2020},
		"Plumes, 36(4), 2020, 1234–1240":                                      {venue: "Plumes", year: 2020},
		"npj Digital Smoke (2020) 3:12":                                       {venue: "npj Digital Smoke", year: 2020},
		"PLOS SMOKE | https://doi.org/10.1371/smoke.01\tMarch 3, 2020":        {venue: "PLOS SMOKE", year: 2020, doi: "10.1371/smoke.01"},
		"Frontiers in Smoke | www.example.org\t1\tMay 2021 | Volume 8":        {venue: "Frontiers in Smoke", year: 2021},
		"2016\tIEEE TRANSACTIONS ON SMOKE AND HAZE, VOL. 14, NO. 3, MAY 2023": {venue: "IEEE Transactions on Smoke and Haze", year: 2023},
		"IEEE TRANSACTIONS ON IMAGE PROCESSING, VOL. 9, NO. 1, MAY 2000\t7":   {venue: "TIP", year: 2000},
		"Proceedings of Machine Learning Research 9:1–9, 2022\tMIDL 2021":     {venue: "MIDL", year: 2021},

		"SMOKE ’22, August 14–18, 2022, Oslo, Norway":                                                         {venue: "SMOKE", year: 2022},
		"MM ’19, October 21–25, 2019, Oslo, Norway":                                                           {venue: "ACM MM", year: 2019},
		"E. Unreal et al. (Eds.): MICCAI 2018, LNCS 1, pp. 4–13, 2018.":                                       {venue: "MICCAI", year: 2018},
		"978-1-0000-0000-0/20/$31.00 ©2020 IEEE\t3507\tICASSP 2020":                                           {venue: "ICASSP", year: 2020},
		"2024 3rd International Conference on Artificial Intelligence (AISmk)":                                {venue: "AISmk", year: 2024},
		"The Thirty-Fifth AAAI Conference on Artificial Intelligence (AAAI-21)":                               {venue: "AAAI", year: 2021},
		"Proceedings of the 36^th International Conference on Machine Learning, Oslo, Norway, PMLR 97, 2019.": {venue: "ICML", year: 2019},
		"Proceedings of the Ninth International Conference on Machine Learning and Smoke, Oslo, 11 July 2010": {
			venue: "International Conference on Machine Learning and Smoke", year: 2010,
		},
		"Findings of the Association for Computational Linguistics: EMNLP 2020, pages 1–9": {venue: "Findings of ACL", year: 2020},
		"Published as a conference paper at ICLR 2021":                                     {venue: "ICLR", year: 2021},
		"Accepted as a workshop contribution at ICLR 2015":                                 {venue: "ICLR Workshops", year: 2015},
		"Published in Transactions on Machine Learning Research (05/2023)":                 {venue: "TMLR", year: 2023},
		"Accepted for publication in IEEE Transactions on Smoke. It may change.":           {venue: "IEEE Transactions on Smoke"},
		"This CVPR 2020 paper is the Open Access version.":                                 {venue: "CVPR", year: 2020},

		"Received: 1 December 2018 / Accepted: 8 May 2019 / Published online: 2 January 2020": {year: 2020},
		"© Invented Press Ltd., part of Invented House 2019":                                  {year: 2019},

		"Under review as a conference paper at ICLR 2021":                 {},
		"Submitted to 35th Conference on Robot Learning (CoRL 2021).":     {},
		"An earlier version was published at CVPR 2019.":                  {},
		"JOURNAL OF LATEX CLASS FILES, VOL. 14, NO. 8, AUGUST 2015":       {},
		"IEEE TRANSACTIONS ON SMOKE, VOL. XX, NO. XX, MAY 2020":           {},
		"IEEE TRANSACTIONS ON SMOKE\t1":                                   {},
		"Conference’17, July 2017, Washington, DC, USA":                   {},
		"Licensed to a library. Downloaded on May 10,2025. © 2025 Portal": {},
		"Received: 1 December 2018":                                       {},
		"https://doi.org/10.1145/nnnnnnn.nnnnnnn":                         {},
		"DOI: 10.5281/zenodo.123":                                         {},
	} {
		checkImprint(t, "margin 8 "+text+"\n"+plume, "", want)
		checkImprint(t, plume+"foot\n8 "+text, "", want)
	}
}

func TestImprintsOfSeveralLines(t *testing.T) {
	const stamp = "margin 20 arXiv:2301.00001v2 [cs.CV] 3 May 2024\n"
	for page, want := range map[string]imprinted{
		plume + "foot\n7 Permission to make copies of all or part of this work is granted.\n7 SMOKE’17, May 7, 2017\n7 © 2017 ACM.\n" +
			"7 https://doi.org/10.1145/\n7 12.34": {venue: "SMOKE", year: 2017, doi: "10.1145/12.34"},
		plume + "foot\n7 Conference acronym ’XX, June 03–05, 2018, Woodstock, NY\n7 © 2018 Association for Computing Machinery.": {},

		plume + "foot\n7 DOI: 10.1007/978-3-000-00000-9 59":                                   {doi: "10.1007/978-3-000-00000-9_59"},
		plume + "foot\n8 ^1^The pictures are at https://doi.org/10.1234/smoke.":               {},
		"8 Smoke and Haze\n8 https://doi.org/10.1007/s1-2\n\n" + plume:                        {venue: "Smoke and Haze", doi: "10.1007/s1-2"},
		"margin 8 Smoke Letters xxx (xxxx) xxx\n" + plume + "foot\n7 doi:10.1016/j.1":         {venue: "Smoke Letters", doi: "10.1016/j.1"},
		"margin 8 JOURNAL OF SMOKE RESEARCH\n" + plume + "foot\n7 J Smoke Res 2018 | vol. 20": {venue: "Journal of Smoke Research", year: 2018},
		plumeTitle + plumeByline + "\n12 March 3, 2021\n" + plumeText:                         {year: 2021},
		stamp + plumeTitle + plumeByline + "\n12 May 3, 2024\n" + plumeText:                   {},
		stamp + plume + "foot\n8 1st Conference on Robot Learning (CoRL 2017).":               {},
	} {
		checkImprint(t, page, "", want)
	}
}

func TestSubjectCountsWhereThePageBearsItOut(t *testing.T) {
	const subject = "IEEE Smoke Letters;2023;14;3;10.1109/LSM.2022.1"
	checkImprint(t, plume, subject, imprinted{})
	checkImprint(t, plume+"foot\n8 Digital Object Identifier 10.1109/LSM.2022.1", subject,
		imprinted{venue: "IEEE Smoke Letters", year: 2023, doi: "10.1109/lsm.2022.1"})
}

func TestATemplatesVolumeIsNoVenue(t *testing.T) {
	const volume = "Proceedings of the Smoke Endowment, Vol. 14, No. 1 ISSN 0000-0000."
	checkImprint(t, plume+"foot\n8 "+volume, "", imprinted{venue: "Proceedings of the Smoke Endowment"})
	checkImprint(t, plume+"foot\n8 "+volume+"\n8 doi:XX.XX/XXX.XX", "", imprinted{})
}
