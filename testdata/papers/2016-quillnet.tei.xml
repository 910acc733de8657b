<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented paper: its authors, methods, datasets and results do not exist. -->
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc>
  <titleStmt><title level="a" type="main">QuillNet: Reading Fables to Answer Questions</title></titleStmt>
  <sourceDesc><biblStruct><analytic>
    <author><persName><forename type="first">Nia</forename><surname>Makebelieve</surname></persName><affiliation><orgName type="institution">Invented University</orgName><address><country key="GB">United Kingdom</country></address></affiliation></author>
    <author><persName><forename type="first">Oli</forename><surname>Figment</surname></persName><affiliation><orgName type="institution">Invented University</orgName><address><country key="GB">United Kingdom</country></address></affiliation></author>
  </analytic><monogr><title level="m">Proceedings of ACL</title><imprint><date type="published" when="2016"/></imprint></monogr></biblStruct></sourceDesc>
</fileDesc>
<profileDesc><abstract><p>This paper is invented, as are its authors and its results. We propose QuillNet, a new model for question answering. We introduce FableQA, a new dataset for question answering.</p></abstract></profileDesc></teiHeader>
<text><body>
  <div><head n="1">Introduction</head><p>Many applications depend on question answering. Few models have been built for the hard examples that we study.</p></div>
  <div><head n="2">Method</head><p>Our QuillNet model reads its input in two stages. We train QuillNet with the GlideGrad optimizer <ref type="bibr" target="#b0">[1]</ref> and apply dropout after each layer.</p></div>
  <div><head n="3">Experiments</head><p>We evaluate on the FableQA dataset. For question answering we report F1 and exact match. QuillNet achieves the best F1 on FableQA.</p></div>
  <div><head n="4">Conclusion</head><p>We have studied question answering, and leave harder examples to future work.</p></div>
</body><back><div type="references"><listBibl>
  <biblStruct xml:id="b0"><analytic><title level="a">GlideGrad: A Gentle Optimizer for Deep Networks</title><author><persName><forename type="first">Zed</forename><surname>Madeup</surname></persName></author></analytic><monogr><title level="m">ICML</title><imprint><date type="published" when="2013"/></imprint></monogr></biblStruct>
</listBibl></div></back></text>
</TEI>
