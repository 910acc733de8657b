<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented paper: its authors, methods, datasets and results do not exist. -->
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc>
  <titleStmt><title level="a" type="main">OspreyDet: Object Detection without Anchors over Water</title></titleStmt>
  <sourceDesc><biblStruct><analytic>
    <author><persName><forename type="first">Jin</forename><surname>Imaginary</surname></persName><affiliation><orgName type="institution">Invented University</orgName><address><country key="CN">China</country></address></affiliation></author>
    <author><persName><forename type="first">Cai</forename><surname>Example</surname></persName><affiliation><orgName type="institution">Invented University</orgName><address><country key="CN">China</country></address></affiliation></author>
  </analytic><monogr><title level="m">Proceedings of ICCV</title><imprint><date type="published" when="2019"/></imprint></monogr></biblStruct></sourceDesc>
</fileDesc>
<profileDesc><abstract><p>This paper is invented, as are its authors and its results. We propose OspreyDet, a new model for object detection. We introduce ReefViews, a new dataset for object detection.</p></abstract></profileDesc></teiHeader>
<text><body>
  <div><head n="1">Introduction</head><p>Many applications depend on object detection. Earlier models such as FalconNet <ref type="bibr" target="#b0">[1]</ref> still fail on hard examples. OspreyDet is a variant of FalconNet without anchors.</p></div>
  <div><head n="2">Method</head><p>Our OspreyDet model reads its input in two stages. We use ScribeFormer <ref type="bibr" target="#b1">[2]</ref> as the encoder. We train OspreyDet with the GlideGrad optimizer <ref type="bibr" target="#b2">[3]</ref> and apply dropout after each layer.</p></div>
  <div><head n="3">Experiments</head><p>We evaluate on the HarborCam dataset <ref type="bibr" target="#b3">[4]</ref>. We evaluate on the ReefViews dataset. For object detection we report mAP and recall. We compare OspreyDet with FalconNet <ref type="bibr" target="#b0">[1]</ref> and SGN <ref type="bibr" target="#b4">[5]</ref>. OspreyDet achieves the best mAP on HarborCam.</p></div>
  <div><head n="4">Conclusion</head><p>We have studied object detection, and leave harder examples to future work.</p></div>
  <figure type="table"><head>Table 1</head><figDesc>Results on HarborCam.</figDesc><table>
    <row><cell>Method</cell><cell>mAP</cell></row>
    <row><cell>FalconNet <ref type="bibr" target="#b0">[1]</ref></cell><cell>58.9</cell></row>
    <row><cell>SGN <ref type="bibr" target="#b4">[5]</ref></cell><cell>62.3</cell></row>
    <row><cell>OspreyDet</cell><cell>67.0</cell></row>
  </table></figure>
</body><back><div type="references"><listBibl>
  <biblStruct xml:id="b0"><analytic><title level="a">FalconNet: Gated Context for Aerial Object Detection</title><author><persName><forename type="first">Gil</forename><surname>Pretend</surname></persName></author><author><persName><forename type="first">Ada</forename><surname>Sample</surname></persName></author></analytic><monogr><title level="m">ICCV</title><imprint><date type="published" when="2017"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b1"><analytic><title level="a">ScribeFormer: Pretraining for Question Answering</title><author><persName><forename type="first">Tom</forename><surname>Illusory</surname></persName></author><author><persName><forename type="first">Pia</forename><surname>Suppose</surname></persName></author></analytic><monogr><title level="m">NAACL</title><imprint><date type="published" when="2018"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b2"><analytic><title level="a">GlideGrad: A Gentle Optimizer for Deep Networks</title><author><persName><forename type="first">Zed</forename><surname>Madeup</surname></persName></author></analytic><monogr><title level="m">ICML</title><imprint><date type="published" when="2013"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b3"><analytic><title level="a">HarborCam: A Dataset of Boats Seen from Cranes</title><author><persName><forename type="first">Eve</forename><surname>Notreal</surname></persName></author><author><persName><forename type="first">Fay</forename><surname>Standin</surname></persName></author></analytic><monogr><title level="m">CVPR</title><imprint><date type="published" when="2016"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b4"><analytic><title level="a">SGN: Spatial Glimpse Networks for Object Detection</title><author><persName><forename type="first">Hal</forename><surname>Invented</surname></persName></author><author><persName><forename type="first">Ida</forename><surname>Dummy</surname></persName></author></analytic><monogr><title level="m">CVPR</title><imprint><date type="published" when="2018"/></imprint></monogr></biblStruct>
</listBibl></div></back></text>
</TEI>
