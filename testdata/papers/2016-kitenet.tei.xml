<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented paper: its authors, methods, datasets and results do not exist. -->
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc>
  <titleStmt><title level="a" type="main">KiteNet: Faster Aerial Object Detection</title></titleStmt>
  <sourceDesc><biblStruct><analytic>
    <author><persName><forename type="first">Cai</forename><surname>Example</surname></persName><affiliation><orgName type="institution">Invented University</orgName><address><country key="CN">China</country></address></affiliation></author>
    <author><persName><forename type="first">Dan</forename><surname>Mockup</surname></persName><affiliation><orgName type="institution">Invented University</orgName><address><country key="CN">China</country></address></affiliation></author>
  </analytic><monogr><title level="m">Proceedings of ECCV</title><imprint><date type="published" when="2016"/></imprint></monogr></biblStruct></sourceDesc>
</fileDesc>
<profileDesc><abstract><p>This paper is invented, as are its authors and its results. We propose KiteNet, a new model for object detection.</p></abstract></profileDesc></teiHeader>
<text><body>
  <div><head n="1">Introduction</head><p>Many applications depend on object detection. Earlier models such as HawkNet <ref type="bibr" target="#b0">[1]</ref> still fail on hard examples. KiteNet builds on HawkNet, and is twice as fast.</p></div>
  <div><head n="2">Method</head><p>Our KiteNet model reads its input in two stages. We train KiteNet with the GlideGrad optimizer <ref type="bibr" target="#b1">[2]</ref> and apply dropout after each layer.</p></div>
  <div><head n="3">Experiments</head><p>We evaluate on the AeroBirds dataset <ref type="bibr" target="#b0">[1]</ref>. For object detection we report mAP and recall. We compare KiteNet with HawkNet <ref type="bibr" target="#b0">[1]</ref>. KiteNet achieves the best mAP on AeroBirds.</p></div>
  <div><head n="4">Conclusion</head><p>We have studied object detection, and leave harder examples to future work.</p></div>
  <figure type="table"><head>Table 1</head><figDesc>Results on AeroBirds.</figDesc><table>
    <row><cell>Method</cell><cell>mAP</cell></row>
    <row><cell>HawkNet <ref type="bibr" target="#b0">[1]</ref></cell><cell>50.7</cell></row>
    <row><cell>KiteNet</cell><cell>55.0</cell></row>
  </table></figure>
</body><back><div type="references"><listBibl>
  <biblStruct xml:id="b0"><analytic><title level="a">HawkNet: Spotting Small Objects from the Air</title><author><persName><forename type="first">Ada</forename><surname>Sample</surname></persName></author><author><persName><forename type="first">Ben</forename><surname>Fictive</surname></persName></author></analytic><monogr><title level="m">CVPR</title><imprint><date type="published" when="2015"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b1"><analytic><title level="a">GlideGrad: A Gentle Optimizer for Deep Networks</title><author><persName><forename type="first">Zed</forename><surname>Madeup</surname></persName></author></analytic><monogr><title level="m">ICML</title><imprint><date type="published" when="2013"/></imprint></monogr></biblStruct>
</listBibl></div></back></text>
</TEI>
