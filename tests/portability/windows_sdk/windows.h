/* As much of the SDK's header as hotloop uses. */
__declspec(dllimport) int __stdcall IsProcessorFeaturePresent(unsigned long feature);
