<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented paper: its authors, methods, datasets and results do not exist. -->
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc>
  <titleStmt><title level="a" type="main">MerlinDet: Light Detectors for Small Drones</title></titleStmt>
  <sourceDesc><biblStruct><analytic>
    <author><persName><forename type="first">Kit</forename><surname>Unreal</surname></persName><affiliation><orgName type="institution">Invented University</orgName><address><country key="CA">Canada</country></address></affiliation></author>
    <author><persName><forename type="first">Lou</forename><surname>Specimen</surname></persName><affiliation><orgName type="institution">Invented University</orgName><address><country key="US">United States</country></address></affiliation></author>
  </analytic><monogr><title level="m">Proceedings of ECCV</title><imprint><date type="published" when="2020"/></imprint></monogr></biblStruct></sourceDesc>
</fileDesc>
<profileDesc><abstract><p>This paper is invented, as are its authors and its results. We propose MerlinDet, a new model for object detection.</p></abstract></profileDesc></teiHeader>
<text><body>
  <div><head n="1">Introduction</head><p>Many applications depend on object detection. Earlier models such as FalconNet <ref type="bibr" target="#b0">[1]</ref> still fail on hard examples. MerlinDet is based on FalconNet, with fewer layers.</p></div>
  <div><head n="2">Method</head><p>Our MerlinDet model reads its input in two stages. We use ScribeFormer <ref type="bibr" target="#b1">[2]</ref> as the encoder. We train MerlinDet with the GlideGrad optimizer <ref type="bibr" target="#b2">[3]</ref> and apply dropout after each layer.</p></div>
  <div><head n="3">Experiments</head><p>We evaluate on the AeroBirds dataset <ref type="bibr" target="#b3">[4]</ref>. We evaluate on the ReefViews dataset <ref type="bibr" target="#b4">[5]</ref>. For object detection we report mAP and recall. We compare MerlinDet with FalconNet <ref type="bibr" target="#b0">[1]</ref>, SGN <ref type="bibr" target="#b5">[6]</ref> and OspreyDet <ref type="bibr" target="#b4">[5]</ref>. MerlinDet achieves the best mAP on AeroBirds.</p></div>
  <div><head n="4">Conclusion</head><p>We have studied object detection, and leave harder examples to future work.</p></div>
  <figure type="table"><head>Table 1</head><figDesc>Results on AeroBirds.</figDesc><table>
    <row><cell>Method</cell><cell>mAP</cell></row>
    <row><cell>FalconNet <ref type="bibr" target="#b0">[1]</ref></cell><cell>58.9</cell></row>
    <row><cell>SGN <ref type="bibr" target="#b5">[6]</ref></cell><cell>62.3</cell></row>
    <row><cell>OspreyDet <ref type="bibr" target="#b4">[5]</ref></cell><cell>66.9</cell></row>
    <row><cell>MerlinDet</cell><cell>71.0</cell></row>
  </table></figure>
</body><back><div type="references"><listBibl>
  <biblStruct xml:id="b0"><analytic><title level="a">FalconNet: Gated Context for Aerial Object Detection</title><author><persName><forename type="first">Gil</forename><surname>Pretend</surname></persName></author><author><persName><forename type="first">Ada</forename><surname>Sample</surname></persName></author></analytic><monogr><title level="m">ICCV</title><imprint><date type="published" when="2017"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b1"><analytic><title level="a">ScribeFormer: Pretraining for Question Answering</title><author><persName><forename type="first">Tom</forename><surname>Illusory</surname></persName></author><author><persName><forename type="first">Pia</forename><surname>Suppose</surname></persName></author></analytic><monogr><title level="m">NAACL</title><imprint><date type="published" when="2018"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b2"><analytic><title level="a">GlideGrad: A Gentle Optimizer for Deep Networks</title><author><persName><forename type="first">Zed</forename><surname>Madeup</surname></persName></author></analytic><monogr><title level="m">ICML</title><imprint><date type="published" when="2013"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b3"><analytic><title level="a">HawkNet: Spotting Small Objects from the Air</title><author><persName><forename type="first">Ada</forename><surname>Sample</surname></persName></author><author><persName><forename type="first">Ben</forename><surname>Fictive</surname></persName></author></analytic><monogr><title level="m">CVPR</title><imprint><date type="published" when="2015"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b4"><analytic><title level="a">OspreyDet: Object Detection without Anchors over Water</title><author><persName><forename type="first">Jin</forename><surname>Imaginary</surname></persName></author><author><persName><forename type="first">Cai</forename><surname>Example</surname></persName></author></analytic><monogr><title level="m">ICCV</title><imprint><date type="published" when="2019"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b5"><analytic><title level="a">SGN: Spatial Glimpse Networks for Object Detection</title><author><persName><forename type="first">Hal</forename><surname>Invented</surname></persName></author><author><persName><forename type="first">Ida</forename><surname>Dummy</surname></persName></author></analytic><monogr><title level="m">CVPR</title><imprint><date type="published" when="2018"/></imprint></monogr></biblStruct>
</listBibl></div></back></text>
</TEI>
