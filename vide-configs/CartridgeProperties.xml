<?xml version="1.0"?>
<!-- Paste the two entries inside AllCartridgeProperties in the xml/CartridgeProperties.xml of VIDE.
     TypeFlags 65537 is two banks (1) and a DS2431 (65536). -->
<AllCartridgeProperties>
	<CartridgeProperties>
		<Class>Cartridge</Class>
		<Name>Beamlance</Name>
		<CartName>Beamlance</CartName>
		<Author>The Beamlance contributors</Author>
		<Year>2027</Year>
		<TypeFlags>65537</TypeFlags>
		<FullFilenames>
			<FullFilename>projects/Beamlance/beamlance.bin</FullFilename>
		</FullFilenames>
		<Overlay>projects/Beamlance/beamlance.png</Overlay>
		<Licence>MIT</Licence>
		<Homebrew>true</Homebrew>
		<CompleteGame>true</CompleteGame>
	</CartridgeProperties>
	<CartridgeProperties>
		<Class>Cartridge</Class>
		<Name>Beamlance32K</Name>
		<CartName>Beamlance32K</CartName>
		<Author>The Beamlance contributors</Author>
		<Year>2027</Year>
		<TypeFlags>0</TypeFlags>
		<FullFilenames>
			<FullFilename>projects/Beamlance/beamlance-32k.bin</FullFilename>
		</FullFilenames>
		<Overlay>projects/Beamlance/beamlance.png</Overlay>
		<Licence>MIT</Licence>
		<Homebrew>true</Homebrew>
		<CompleteGame>true</CompleteGame>
	</CartridgeProperties>
</AllCartridgeProperties>
