<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented paper: its authors, methods, datasets and results do not exist. -->
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc>
  <titleStmt><title level="a" type="main">HawkNet: Spotting Small Objects from the Air</title></titleStmt>
  <sourceDesc><biblStruct><analytic>
    <author><persName><forename type="first">Ada</forename><surname>Sample</surname></persName><affiliation><orgName type="institution">Invented University</orgName><address><country key="US">United States</country></address></affiliation></author>
    <author><persName><forename type="first">Ben</forename><surname>Fictive</surname></persName><affiliation><orgName type="institution">Invented University</orgName><address><country key="US">United States</country></address></affiliation></author>
  </analytic><monogr><title level="m">Proceedings of CVPR</title><imprint><date type="published" when="2015"/></imprint></monogr></biblStruct></sourceDesc>
</fileDesc>
<profileDesc><abstract><p>This paper is invented, as are its authors and its results. We propose HawkNet, a new model for object detection. We introduce AeroBirds, a new dataset for object detection.</p></abstract></profileDesc></teiHeader>
<text><body>
  <div><head n="1">Introduction</head><p>Many applications depend on object detection. Few models have been built for the hard examples that we study.</p></div>
  <div><head n="2">Method</head><p>Our HawkNet model reads its input in two stages. We train HawkNet with the GlideGrad optimizer <ref type="bibr" target="#b0">[1]</ref> and apply dropout after each layer.</p></div>
  <div><head n="3">Experiments</head><p>We evaluate on the AeroBirds dataset. For object detection we report mAP and recall. HawkNet achieves the best mAP on AeroBirds.</p></div>
  <div><head n="4">Conclusion</head><p>We have studied object detection, and leave harder examples to future work.</p></div>
</body><back><div type="references"><listBibl>
  <biblStruct xml:id="b0"><analytic><title level="a">GlideGrad: A Gentle Optimizer for Deep Networks</title><author><persName><forename type="first">Zed</forename><surname>Madeup</surname></persName></author></analytic><monogr><title level="m">ICML</title><imprint><date type="published" when="2013"/></imprint></monogr></biblStruct>
</listBibl></div></back></text>
</TEI>
